// The game sets this before each line.
VAR sanity = 100

=== sexton
Sexton: {Forty years I rang them to sleep. Then I died, and nobody was hired.|Still up here? They are getting restless.}
{sanity < 60: Sexton: You look ghastly, and I would know. Stand by the candles a while.}
- (questions)
+ [How do I put them to sleep?]
  Sexton: Ring the bell in the crypt. Shove that crate aside and take the steps.
  Sexton: The bell is locked up. I left the key in the east vault, with my brother.
+ [What else is down there?]
  Sexton: My brother. He has let himself go.
  Sexton: He comes to a light like a moth. Put yours out, and he will walk right past you.
  Sexton: But do not stay in the dark. It gets into your head.
+ [Good night.]
  Sexton: It has not been, so far.
  -> END
- -> questions
