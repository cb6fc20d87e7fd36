# Frozen: a case in format 2, which every later release must read. Do not edit.
# The other files did not change with this format, so it is read with those of ../format-1.
format: 2
id: night-ferry
languages: [en]
title: The Night Ferry
tagline: One soul short.
difficulty: easy
mood: classical
cover: media/cover.svg
victim: {name: Gustav Brand, role: The purser, about: Kept count., portrait: media/gustav.svg}
suspects:
  - {id: nora, name: Nora Lind, role: The cook, about: Trusts no one., portrait: media/nora.svg, voice: female}
  - {id: felix, name: Felix Oren, role: The engineer, about: Says little., portrait: media/felix.svg, voice: male}
  - {id: ada, name: Ada Morel, role: The singer, about: Dreams of dry land., portrait: media/ada.svg}
cast:
  - {id: mate, name: The mate, voice: male}
canon:
  who: felix
  motive: He had been selling off fuel for years.
  how: He lay in wait and struck with a fire extinguisher.
  portrait: media/unmasked.svg
decoy: nora
hook: {fact: Green is starboard., source: COLREGs}
chain:
  - {text: Nobody could cross from port., documents: [crew-chat]}
quiz:
  <<: &stage {title: A stage, minutes: 3, task: Answer., script: Begin., boardScript: Done.}
  questions:
    - label: When will the ferry dock?
      answer: b
      options: &options [{id: a, text: '01:10'}, {id: b, text: '02:10'}]
      clue: {text: Two hours after the alarm., safe: true}
    - {label: When will it be halfway?, answer: a, options: *options, clue: &clue {text: Look again.}}
map:
  <<: *stage
  window: {from: '23:30', to: '00:10'}
  motives: [{id: debt, text: A debt}, {id: theft, text: Fear of exposure}]
  places: &places [{id: port, text: Port}, {id: starboard, text: Starboard}]
  suspects:
    nora: &row
      motive: {answer: debt, clue: *clue}
      alibi: {answer: none, clue: *clue}
      place: {answer: port, clue: *clue}
      time: {answer: '23:35', clue: *clue}
    felix:
      <<: *row
      place: {answer: starboard, clue: {text: Card 7 is the engineer’s., safe: true}}
    ada: *row
bet: {<<: *stage, clue: *clue, hint: Colours mean something.}
reconstruction:
  <<: *stage
  who: {clue: *clue}
  weapon: {answer: pin, options: [{id: pin, text: A rolling pin}, {id: spanner, text: A spanner}], clue: *clue}
  where: {answer: starboard, options: *places, clue: *clue}
  when: {answer: '23:52', clue: *clue}
  motive: &words
    clue: *clue
    rubric: {question: Why?, reference: Fuel., facts: [Fuel.], examples: {right: [diesel], wrong: [jealousy]}}
  how: *words
documents:
  - id: crew-chat
    stage: 4
    kind: chat
    title: The crew’s chat
    constraints:
      - {rule: who != nora, quote: Nobody can cross from side to side}
      - {rule: who != ada, quote: Nobody can cross from side to side}
