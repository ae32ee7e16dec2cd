format: 1
id: goo
name: Goo

chapters:
  - name: Morning Meadow
    opening: [{scene: story/1-opening.yaml}]
    closing: [{scene: story/1-closing.yaml}]
    theme: meadow
    map: 1-morning-meadow/map.yaml
    levels:
      - {file: 1-morning-meadow/1-first-steps.yaml, at: [11, 36]}
      - {file: 1-morning-meadow/2-mind-the-gap.yaml, at: [27, 52]}
      - {file: 1-morning-meadow/3-out-on-a-ledge.yaml, at: [39, 35]}
      - {file: 1-morning-meadow/counting-sheep.yaml, at: [47, 55]}
      - {file: 1-morning-meadow/4-tipping-point.yaml, at: [59, 56]}
      - {file: 1-morning-meadow/5-moving-house.yaml, at: [69, 40]}
      - {file: 1-morning-meadow/nest-egg.yaml, at: [71, 67]}
      - {file: 1-morning-meadow/6-two-wells.yaml, at: [81, 42]}
      - {file: 1-morning-meadow/express-service.yaml, at: [88, 68]}
  - name: Gusty Coast
    opening: [{scene: story/2-opening.yaml}]
    closing: [{scene: story/2-closing.yaml}]
    theme: coast
    map: 2-gusty-coast/map.yaml
    levels:
      - {file: 2-gusty-coast/1-high-hopes.yaml, at: [10, 62]}
      - {file: 2-gusty-coast/bucket-list.yaml, at: [21, 42]}
      - {file: 2-gusty-coast/2-open-wide.yaml, at: [29, 62]}
      - {file: 2-gusty-coast/3-rock-the-boat.yaml, at: [38, 40]}
      - {file: 2-gusty-coast/jelly-on-a-plate.yaml, at: [46, 62]}
      - {file: 2-gusty-coast/4-stuck-up.yaml, at: [54, 42]}
      - {file: 2-gusty-coast/escape-claws.yaml, at: [63, 63]}
      - {file: 2-gusty-coast/5-the-swing-of-things.yaml, at: [71, 40]}
      - {file: 2-gusty-coast/by-request.yaml, at: [80, 63]}
      - {file: 2-gusty-coast/6-last-light.yaml, at: [88, 42]}
  - name: Rust Foundry
    opening: [{scene: story/3-opening.yaml}]
    closing: [{scene: story/3-closing.yaml}]
    theme: foundry
    map: 3-rust-foundry/map.yaml
    levels:
      - {file: 3-rust-foundry/1-sensible-shoes.yaml, at: [11, 34]}
      - {file: 3-rust-foundry/2-limbo.yaml, at: [21, 61]}
      - {file: 3-rust-foundry/3-heavy-metal.yaml, at: [31, 35]}
      - {file: 3-rust-foundry/health-and-safety.yaml, at: [40, 63]}
      - {file: 3-rust-foundry/4-knock-knock.yaml, at: [48, 35]}
      - {file: 3-rust-foundry/bath-night.yaml, at: [57, 65]}
      - {file: 3-rust-foundry/5-all-aboard.yaml, at: [65, 37]}
      - {file: 3-rust-foundry/quality-control.yaml, at: [72, 63]}
      - {file: 3-rust-foundry/6-the-works.yaml, at: [79, 38]}
      - {file: 3-rust-foundry/the-foreman.yaml, at: [89, 50]}
  - name: Deep Drains
    opening: [{scene: story/4-opening.yaml}]
    closing: [{scene: story/4-closing.yaml}]
    theme: drains
    map: 4-deep-drains/map.yaml
    levels:
      - {file: 4-deep-drains/mushroom-service.yaml, at: [10, 68]}
      - {file: 4-deep-drains/sitting-duck.yaml, at: [19, 42]}
      - {file: 4-deep-drains/just-add-water.yaml, at: [28, 66]}
      - {file: 4-deep-drains/just-right.yaml, at: [36, 38]}
      - {file: 4-deep-drains/bad-hair-day.yaml, at: [46, 46]}
      - {file: 4-deep-drains/the-floor-is-lava.yaml, at: [56, 62]}
      - {file: 4-deep-drains/ducks-in-a-row.yaml, at: [63, 33]}
      - {file: 4-deep-drains/lost-property.yaml, at: [78, 40]}
      - {file: 4-deep-drains/toad-in-the-hole.yaml, at: [87, 69]}
  - name: Clockwork Peaks
    opening: [{scene: story/5-opening.yaml}]
    closing: [{scene: story/5-closing.yaml}]
    theme: peaks
    map: 5-clockwork-peaks/map.yaml
    levels:
      - {file: 5-clockwork-peaks/bless-you.yaml, at: [12, 40]}
      - {file: 5-clockwork-peaks/early-bird.yaml, at: [24, 32]}
      - {file: 5-clockwork-peaks/all-downhill.yaml, at: [38, 60]}
      - {file: 5-clockwork-peaks/three-bears.yaml, at: [47, 34]}
      - {file: 5-clockwork-peaks/some-assembly.yaml, at: [59, 34]}
      - {file: 5-clockwork-peaks/request-stop.yaml, at: [68, 66]}
      - {file: 5-clockwork-peaks/cuckoo.yaml, at: [79, 44]}
      - {file: 5-clockwork-peaks/wishful-ticking.yaml, at: [89, 69]}
  - name: Far Moons
    opening: [{scene: story/6-opening.yaml}]
    closing: [{scene: story/6-closing.yaml}, {scene: story/credits.yaml}]
    theme: moons
    map: 6-far-moons/map.yaml
    levels:
      - {file: 6-far-moons/1-which-way-is-up.yaml, at: [12, 56]}
      - {file: 6-far-moons/2-take-a-bow.yaml, at: [20, 33]}
      - {file: 6-far-moons/it-never-rains.yaml, at: [28, 68]}
      - {file: 6-far-moons/3-inchworm.yaml, at: [36, 36]}
      - {file: 6-far-moons/wormhole.yaml, at: [44, 72]}
      - {file: 6-far-moons/4-this-side-up.yaml, at: [52, 35]}
      - {file: 6-far-moons/5-pearl-diving.yaml, at: [60, 72]}
      - {file: 6-far-moons/table-for-one.yaml, at: [68, 35]}
      - {file: 6-far-moons/fetch.yaml, at: [76, 66]}
      - {file: 6-far-moons/6-say-cheese.yaml, at: [84, 35]}
      - {file: 6-far-moons/somewhere-nice.yaml, at: [92, 72], opening: [{scene: story/6-last-pipe.yaml}]}
