/** A paper lying in the field. `leg` is the stretch it is found on: 0 before the Crossroads, 5 before the Gate. */
export interface Lore {
  id: string;
  leg: number;
  /** The story needs it, so it is laid before others that are also unread. */
  key?: true;
  title: string;
  text: string;
}

/** What Jeri, the farmhands and earlier subjects left behind. */
export const NOTES: readonly Lore[] = [
  {
    id: 'rules',
    leg: 0,
    key: true,
    title: 'Jeri’s Golden Rules',
    text: '1. Follow the pretty lights!\n2. Lost property hums. Bring five pieces to the gate and win a prize!\n3. Feeling peculiar? Have a sit by a lantern.\n4. If you meet somebody dressed just like you, let them go first.\n5. No running. It can hear running.',
  },
  {
    id: 'car-park',
    leg: 0,
    key: true,
    title: 'Back of a ticket',
    text: 'Writing this down because it is bothering me. I remember buying the ticket. I remember the woman’s pumpkin earrings. I do not remember parking, or the drive, or breakfast, or any other day.',
  },
  {
    id: 'takings',
    leg: 0,
    title: 'Page from a cash book',
    text: 'Oct 31. Admissions: 1. Cider: 0.\nOct 31. Admissions: 1. Cider: 0.\nOct 31. Admissions: 1. Cider: 0.\n\nIt is the same five-dollar bill, Doctor. It comes up with them, in the pocket. I have a drawer of them and they all have the same tear.',
  },
  {
    id: 'chalk',
    leg: 0,
    title: 'Napkin, folded small',
    text: 'Keeping my left hand on the wall does not work. The wall moved while I was touching it. It waited until I had taken my foot out of the way. I would have liked it better if it had not been so careful of me.',
  },
  {
    id: 'dog',
    leg: 1,
    key: true,
    title: 'Letter to the county extension office, 1986',
    text: 'Dear Sirs, our beagle Biscuit ran through the north forty in June. In September we dug up eleven more of him, all along the way he ran. They knew their name. Please send somebody who understands corn.\n\nYours, Mrs. Jeri Tolliver',
  },
  {
    id: 'handwriting',
    leg: 1,
    title: 'Two notes on one nail',
    text: 'The first says: IS ANYONE ELSE IN HERE?\n\nThe second, much less faded, says: Yes! Thank God. Stay put and I will find you. Funny, you make your Rs just like I do.',
  },
  {
    id: 'coats',
    leg: 1,
    title: 'Farmhand’s chore list',
    text: 'Mend fence. Oil the tall one’s knees. Change bulbs, rows 40 to 60. Take the green coats to the burn barrel, there is no more room in the loft. Check pockets first. Do NOT read what is in the pockets, Dale, you know how you get.',
  },
  {
    id: 'thin-one',
    leg: 1,
    key: true,
    title: 'Written on a cider cup',
    text: 'The thin one with the smooth face does not want to hurt you. It wants to see how the face goes. Put your light full on it and it is too ashamed to stay. Or walk away. Just do not let it get close enough to try yours on.',
  },
  {
    id: 'that-night',
    leg: 2,
    key: true,
    title: 'Jeri’s diary, November 1, 1987',
    text: 'The Doctor’s Robin came by last night to say goodbye, car all packed for Oregon. They had words at the booth. Robin bought a ticket just to get away from him, walked my maze in a quarter hour, and went out the gate with him calling and calling. Never turned round.\n\nThe grain truck was on Route 9 with no lights. I heard it from here.',
  },
  {
    id: 'footprints',
    leg: 2,
    key: true,
    title: 'Jeri’s diary, November 3, 1987',
    text: 'He did not go to the funeral. He was out in my corn on his hands and knees with a bundle of little flags, putting one in every footprint. He asked what I would take for the field. I thought of Biscuit and said it was not for sale. He asked what I owed the bank.',
  },
  {
    id: 'voices',
    leg: 2,
    title: 'Scratched on a paper plate',
    text: 'The singing says go to the green sign. It sounds so sure, and it sounds like me. I went. DO NOT. They are not lying, exactly. Each is telling you the way it went, and none of them got out.',
  },
  {
    id: 'tooth',
    leg: 2,
    title: 'Torn from a pocket diary',
    text: 'I chipped this tooth on a swimming pool ladder when I was nine. I can feel the chip. The one on the pole has it too. So I looked at my knee, where the stitches were, and the scar is there, but it has a grain, like a leaf, and when I picked at the edge it peeled and there was another under it.',
  },
  {
    id: 'tall-one',
    leg: 3,
    key: true,
    title: 'Pencil, pressed very hard',
    text: 'The tall one sees your flashlight from a long way and hears you sprint from farther. Run until you have turned two corners, then light off and WALK. It gives up sooner than you would think. It hums while it looks. It gets the same bar wrong that I do.',
  },
  {
    id: 'dale',
    leg: 3,
    title: 'Dale’s notice',
    text: 'Jeri, I quit. One of them asked me the time today and said thank you, Dale, and I never told this one my name. It is soaking through from the others. The Doctor says I can go once he has taken a cutting of my hands, as they are good hands and know the work. It is only a cutting.',
  },
  {
    id: 'first-crop',
    leg: 3,
    key: true,
    title: 'Jeri’s diary, October 1988',
    text: 'The first one came up perfect. Walked out of the rows in that green coat and I about fell down. He had the bedroom all aired. He held out his arms and it said, Dad, I am still going to Oregon.\n\nHe stood there a good while. Then he said there must have been an error in the process.',
  },
  {
    id: 'lanterns',
    leg: 4,
    key: true,
    title: 'Tied to a lantern handle',
    text: 'I am not allowed to tell you anything, hon, so I fill the lamps. You always say the light is like your mother’s kitchen. You always say it like you just thought of it. I act surprised. It is the best part of my day, God forgive me, and I have it nine or ten times a day. J.',
  },
  {
    id: 'count',
    leg: 4,
    title: 'A tally, in many pens',
    text: 'If you get this far, make a mark, so we know how many we are.\n\nThe marks cover both sides. Somebody has stapled on a second sheet, and a third. At the very end is one still wet, and there is ink on your left thumb.',
  },
  {
    id: 'bedroom',
    leg: 5,
    key: true,
    title: 'Jeri’s diary, no date',
    text: 'Some of them do stay. He takes them up to the house and he is happy until about supper. Then he gets to thinking that the real Robin would have left. In the morning he asks me to put the sign out again.',
  },
  {
    id: 'at-the-gate',
    leg: 5,
    title: 'In your handwriting, quite calm',
    text: 'I have been sitting where I can see the gate. There is one of us waiting there who has never been frightened yet. It only wants the ticket. Go through, and he plants you. Stay, and he keeps you. I have been trying to think what Robin would do, and then I remember nobody here ever met Robin.',
  },
  {
    id: 'road',
    leg: 5,
    title: 'Postcard of the Oregon coast',
    text: 'Dear Dad, I made it. It is raining and I love it. I am sorry for what I said at the booth. I was always going to call.\n\nThe stamp is drawn on. The card is a husk, pressed flat. There are several hundred more underneath.',
  },
  {
    id: 'waiver',
    leg: 0,
    title: 'Waiver, pre-signed',
    text: 'I, the undersigned, enter the maze of my own free will, or that of a person exactly like me. I accept that the management is not liable for loss of coats, keys, or the conviction of being somebody in particular.\n\nThe signature is yours. It has been photocopied so often that it has gone furry.',
  },
  {
    id: 'toy-stall',
    leg: 0,
    title: 'Price list from the toy stall',
    text: 'Tin drummer, 50 cents. Tin drummer, 50 cents. Tin drummer, 50 cents.\n\nRobin had one at five and wore the key smooth. The tall one cannot walk past them, Doctor, it just stands there with its head on one side. I have been leaving them about. You may dock my pay.',
  },
  {
    id: 'lost-child',
    leg: 0,
    title: 'Lost child form',
    text: 'Name of child: Robin. Age: nineteen. Last seen: leaving. Wearing: green. Distinguishing marks: will not be told.\n\nReported by: father. Times reported: see attached.\n\nNothing is attached, but the staple has been put through a great thickness of something.',
  },
  {
    id: 'poles',
    leg: 0,
    title: 'On the back of a seed packet',
    text: 'It does not count the scarecrows. I stood on an empty pole with my arms out and it walked by close enough to stir my hair. The trouble is how restful it is. I had to tell myself twice to get down, and the second time I used a stranger’s voice.',
  },
  {
    id: 'insurance',
    leg: 1,
    title: 'Letter from Prairie Mutual',
    text: 'Dear Mrs. Tolliver, we are unable to honor four thousand claims for the death of the same guest. Our adjuster visited on the 31st and has since come back to the office on six separate occasions, none of which will admit to the others. Your policy is canceled.',
  },
  {
    id: 'crows',
    leg: 1,
    title: 'Pinned under a stone',
    text: 'The crows are his, or he is theirs. They let you get right up to them and then tell the whole county. Go by on your hands and knees and they only look. They have eaten so many of us that one of them can do my laugh.',
  },
  {
    id: 'flags',
    leg: 2,
    title: 'Wired to a little flag',
    text: 'These are where the real one walked. No lights, because the real one did not wait for lights: straight through the rows, crying, in a hurry. It is much the quickest way. My feet fit every print. I tried stepping beside them and my knee would not do it.',
  },
  {
    id: 'mother',
    leg: 2,
    title: 'Recipe card',
    text: 'Corn pudding, for Robin’s first night home. Six ears, two eggs, cream, nutmeg.\n\nUnderneath, in a man’s hand: Your mother never wrote down how much nutmeg. I have now tried every amount. They all say it is just right, and that is how I know.',
  },
  {
    id: 'sheriff',
    leg: 3,
    title: 'Deputy’s notebook',
    text: 'Called out re: screaming at Tolliver place. Owner states it is Halloween. Pointed out that it is March. Owner invited me to look at the sky. Will file this as soon as I get back to the cruiser, which I parked right by the ticket booth, a few minutes ago, when I was young.',
  },
  {
    id: 'sleepwalker',
    leg: 3,
    title: 'Jeri’s diary, a Tuesday',
    text: 'Robin used to sleepwalk, and so does the big one. It goes up and down my rows with its eyes open, looking for the bathroom of a house that was sold. I would as soon it stayed asleep. Awake, it remembers what it was promised.',
  },
  {
    id: 'truck',
    leg: 4,
    title: 'Statement of the driver',
    text: 'I have told it and told it. The lights were on when I left the elevator. There was a man by the road at the Tolliver place, waving his arms and shouting a name, and I looked at him. That is all I did. I looked at him instead of the road.\n\nThis page has been folded very small, many times.',
  },
  {
    id: 'two-of-us',
    leg: 4,
    title: 'Two hands, both yours',
    text: 'We met at a corner and both said sorry. We have agreed that one will make a noise while the other runs.\n\nWe have been sitting here an hour, being polite about which.\n\nIt was me. I want somebody to know that it offered, and that I had been about to.',
  },
  {
    id: 'radio',
    leg: 4,
    title: 'Request slip, county radio',
    text: 'Please play anything recorded after October 1987. I do not care what. Mrs. Tolliver says there must be some by now. The calliope has four tunes and I have begun to hear that they are one tune, and that it is somebody calling a name.\n\nDale (hands)',
  },
  {
    id: 'earrings',
    leg: 4,
    title: 'Jeri’s diary, in lipstick',
    text: 'Took off my pumpkin earrings tonight and they did not come off. There is a little green stem. Well, I did walk that field every day for years, picking up cups. I have decided not to mention it to the Doctor. He has enough on his mind, and somebody has to sell the tickets.',
  },
  {
    id: 'painter',
    leg: 5,
    title: 'Sign painter’s invoice',
    text: 'To: one (1) parking lot, oil on plywood, with dawn. One (1) blue hatchback, ditto. Touching up of hatchback where hands have been at the door handle, weekly.\n\nCustomer asks can the road be made to look less inviting. Told him I only paint what I am given.',
  },
  {
    id: 'booth',
    leg: 5,
    title: 'What was said at the booth',
    text: 'I have it from eleven of us now and we all remember it the same. He said, if you go, do not trouble to come back. And we said, fine.\n\nThat is all. That is what the tanks are for. I have tried shouting that he did not mean it, but he knows that.',
  },
  {
    id: 'almost',
    leg: 5,
    title: 'Scratched on a gatepost splinter',
    text: 'New idea. Do not go through and do not stay. Just stand in the gateway, with one foot on each, and talk to him.\n\nLater: he talked back. We had quite a nice time. He asked about my courses. Then a leg got tired, and I do not remember which.',
  },
];
