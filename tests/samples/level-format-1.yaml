# Every key of format 1. Later releases must go on reading this file as it stands.
format: 1
name: Everything
idea: One of each thing that a level can hold.
theme: foundry
bounds: [-12, -3, 12, 11]

physics: {stepper: euler, springk: 2500, substeps: 10}
tuning: {springk: [500, 9000]}

kinds:
  lead: {like: steel, mass: 9, color: "#334455"}
  vine: {reach: 1.8}
  oddity:
    about: Differs in every way.
    color: "#a0b0c0"
    look: burr
    voice: 2
    radius: 0.2
    mass: 1.5
    inert: true
    climbs: false
    needs: 1
    strands: 3
    reach: 2
    shortest: 0.5
    stiffness: 0.5
    strength: 2
    rope: true
    rigid: true
    pluckable: true
    terminal: true
    lift: 5
    sticky: true
    spikeproof: true
    pulse: 0.1
    period: 2
    flammable: true
    blast: 1

terrain:
  - polygon: [[-12, -3], [12, -3], [12, 0], [-12, 0]]
    friction: 0.8
    bounce: 0.1
  - box: {at: [-9, 3], size: [3, 0.5], angle: 10}
    surface: ice
    breakable: true
  - circle: {at: [9, 8], radius: 1}
    gravity: 4
  - tiles: {at: [8, 0], size: 0.5, rows: ["..##", "####"]}

bodies:
  - id: plank
    box: {at: [-5, 1.5], size: [3, 0.2]}
    mass: 8
    material: metal
    hinge: true
  - id: wheel
    circle: {at: [-6.4, 1.5], radius: 0.4}
    hinge: {at: [-6.4, 1.55], to: plank, speed: 30, torque: 50}
  - id: crate
    polygon: [[4, 0], [5, 0], [5, 1], [4, 1]]
    picture: crate.png
    friction: 0.5
    bounce: 0.2
    breakable: true
    velocity: [0.5, 0]
    spin: 5
  - tiles: {at: [-11, 0], size: [0.4, 0.3], rows: ["#.", "##"]}

balls:
  - {id: left, at: [-0.6, 0.15], pinned: true}
  - {id: right, at: [0.6, 0.15]}
  - {id: top, at: [0, 1.15], kind: lead}
  - {id: rider, at: [-4, 1.75], body: plank}
  - {at: [2.5, 0.15], count: 6, kind: vine, asleep: true}
  - {at: [1, 5], kind: marble, velocity: [1, 2], mass: 2, radius: 0.25}

strands:
  - [left, right]
  - [left, top]
  - {ends: [right, top], length: 1.2, kind: muscle}

spikes:
  - {from: [6, 0], to: [7.5, 0]}
saws:
  - {at: [4, 6], radius: 0.6, to: [6, 6], period: 4}
fires:
  - {at: [-2.5, 0.3], radius: 0.5}
wind: {force: [2, 0], area: [-3, 3, 3, 6], period: 5}
water: {area: [10, 0, 12, 1.5], density: 25}
signs:
  - {at: [-1.8, 0], text: "Mind the saw,\nand the fire."}
decorations:
  - {kind: lamp, at: [3.4, 0], size: 1.2, angle: -4}

goal:
  - {pipe: [0, 6], collect: 3, kinds: [vine], leads: left}
  - {height: 5}
  - {body: crate, to: [6, 3], within: 0.8}
medals: {balls: 5, moves: 12, time: 40}
