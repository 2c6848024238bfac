import type { Lore } from './notes.ts';

/** Dr. Amundsen's research files. Each one carried is a page of the recall order that the Caves' terminal accepts. */
export const FILES: readonly Lore[] = [
  {
    id: 'line-nine',
    leg: 0,
    title: 'File 1: Line Nine',
    text: 'The Tolliver cultivar takes an impression of whatever walks through it, and in about ninety days sets that impression as fruit. Weight, clothing and the contents of pockets are true. Memory is true for the duration of the walk and thins quickly on either side. Commercial prospects: none that I could defend.\n\nDr. E. Amundsen, 1986',
  },
  {
    id: 'source',
    leg: 1,
    key: true,
    title: 'File 4: Source material',
    text: 'One impression, fourteen minutes long, taken October 31, 1987. Donor aged nineteen, left-handed, in a green coat. The donor is not available for a second. Every planting must therefore be seeded from the one before, and the field must be kept at that evening. Consent was obtained from the next of kin.\n\nA.',
  },
  {
    id: 'props',
    leg: 1,
    title: 'File 7: Conditioning props',
    text: 'Ten articles from the donor’s bedroom are laid in the rows. A sound subject is drawn to them and cannot say why. Each restores some childhood, at a cost in cohesion. Four are too few for it to know my voice. At five it is ripe, and the gate scales will release. Send the Harvester at five; fear sets the memory.\n\nAmundsen',
  },
  {
    id: 'watcher',
    leg: 2,
    title: 'File 12: Early lifting',
    text: 'Subject 31 was lifted at sixty days because it was the donor’s birthday and I was impatient. It had no face yet and has not since acquired much substance. It follows the finished ones about, and comes more often as they come apart. It cannot bear a lamp. I have not been able to destroy it and have stopped setting a place for it.\n\nA.',
  },
  {
    id: 'harvester',
    leg: 2,
    key: true,
    title: 'File 15: The Harvester',
    text: 'Subject 1 was never cut, and Line Nine does not stop growing. It now stands nine feet. I have told it that it may go to Oregon when it has brought in all the others. It hunts by eye and ear, tires within a quarter of a minute, and still comes when called by the donor’s name. Any three of these files contain the recall order.\n\nAmundsen',
  },
  {
    id: 'choir',
    leg: 3,
    title: 'File 19: Stubble',
    text: 'Subjects that lose cohesion are plowed in where they fall. The voice persists in the root mat for some years and gives directions. Mrs. Tolliver asks whether they are in pain. I have explained that there is no “they”: there is one person, who is dead, and a quantity of corn.\n\nA.',
  },
  {
    id: 'eyes',
    leg: 3,
    title: 'File 23: Oversight',
    text: 'Cameras fog. I have grafted my own left eye onto Line Nine and it has taken in thirty places. When one of them finds the subject, the rows near it tighten without my asking. I cannot close them. I had not appreciated how much of parenthood is simply watching the child go the wrong way.\n\nAmundsen',
  },
  {
    id: 'selection',
    leg: 4,
    title: 'File 30: The defect',
    text: 'Fidelity was solved in the first year. The defect is in the donor: shown an open gate, it leaves. But this is a crop, and a crop can be selected. Those that walk out are cut for seed and the lesson is bred in. Those offered a substitute to send in their place sometimes stay. I need one that stays, and is otherwise exactly the same.\n\nA.',
  },
  {
    id: 'investigator',
    leg: 5,
    title: 'File 41: The investigator',
    text: 'Found a body in the pump room today, in my cardigan, some twenty years dead. On reflection, I did crawl the whole length of that field with the little flags. I have examined my knee and there is a grain to it.\n\nIt follows that the grief is not mine either. I have checked, and it makes no difference. Planting continues.',
  },
  {
    id: 'rotation',
    leg: 0,
    title: 'File 2: Rotation',
    text: 'Line Nine exhausts its ground, so the entrance is moved for each planting and set down near wherever the last one fell. Mrs. Tolliver objects that guests must then walk past the remains. I have explained that this is not a side effect. A seedling takes better beside its parent.\n\nDr. E. Amundsen',
  },
  {
    id: 'yield',
    leg: 0,
    title: 'File 3: Yield',
    text: 'Per acre, per season: ninety subjects, ninety coats, ninety sets of car keys, and $450 in identical bills. Losses to crows, eleven percent. Losses to despair, thirty. One came up laughing, for no reason that I could isolate, and I kept it in the potting shed until it stopped.\n\nA.',
  },
  {
    id: 'carry-over',
    leg: 0,
    title: 'File 5: Carry-over',
    text: 'Habits acquired by one planting appear in the field before they appear in the next subject. If it hid in a certain manner, the Harvester looks there. If it was unkind to a scarecrow, they have all heard. I did not design this. I believe the corn is taking an interest.\n\nAmundsen',
  },
  {
    id: 'illumination',
    leg: 1,
    title: 'File 8: Illumination',
    text: 'The lit path is half again as long as it need be. This gives me time to look at it. Subjects complain of being watched, and take the dark way, and then complain that nobody came when they screamed. I had the same difficulty with the donor from about the age of thirteen.\n\nA.',
  },
  {
    id: 'concealment',
    leg: 2,
    title: 'File 16: Concealment',
    text: 'A subject that stands in the row is invisible to the Harvester, being the same plant. It should not stand there long. Rootlets enter at the ankle within seconds, and begin returning the memories to stock. We have recovered several who had only meant to wait until it was safe.\n\nAmundsen',
  },
  {
    id: 'control',
    leg: 3,
    title: 'File 26: Control group',
    text: 'For rigor I grew one planting from Dale and ran it through the same maze. It followed the lights, handed in the lost property, thanked me, and asked if there was anything else that needed doing. I could have kept it forever. I have never been so bored by a miracle.\n\nA.',
  },
  {
    id: 'apology',
    leg: 4,
    title: 'File 33: Apology, trials of',
    text: 'Delivered by loudspeaker to forty consecutive subjects, in graded strengths. Thirty-one wept. Nine said that they were sorry too. All forty then went out by the gate, quite cheerfully, promising to write.\n\nForgiveness appears to make it easier to leave. Discontinued.',
  },
  {
    id: 'drift',
    leg: 4,
    title: 'File 36: Drift',
    text: 'Compared Subject 4000 with the photograph. The eyes are a shade yellower and it is an inch taller at the neck. Compared the photograph with my memory, and found that I prefer the subject. I have put the photograph in a drawer, as it is becoming inaccurate.\n\nAmundsen',
  },
  {
    id: 'closure',
    leg: 5,
    title: 'File 44: Ending the project',
    text: 'Procedure: open the gate, switch off the blades, and let one go. Estimated time, four minutes. I have scheduled it on nineteen occasions. Each time I get as far as the switch, and see it pause at the road and look both ways, and I think: now you look.\n\nA.',
  },
  {
    id: 'forecast',
    leg: 5,
    title: 'File 50: Forecast',
    text: 'The field advanced sixty feet toward Route 9 last year, without being sown. At that rate it will reach the county line in my next lifetime and the Rockies in some later one. I have checked the bearing twice. It is going to Oregon.\n\nDr. E. Amundsen',
  },
];
