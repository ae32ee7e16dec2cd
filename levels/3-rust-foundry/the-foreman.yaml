format: 1
name: The Foreman
idea: He stamps whenever a singer is built up to one of his ear trumpets, so let his temper do the work. When the song stops he rises, and a song in his own ear drives him to the pipe.
teaser: No signs. No singing. Nothing soft.
theme:
  like: foundry
  hour: 0
  palette: {zenith: "#3c1c34", middle: "#b8443c", horizon: "#ffa050", mist: "#d8684c", cloud: "#c8584c", cloud_shade: "#4c2438"}
  sun: [0, 0.1, 5, 0.3]
  sun_size: 0
  halo: 0.6
  foreground: none
ambience: machinery
bounds: [-33, -12, 49, 22]
camera: {view: [-33, -2, -8, 13]}
tour:
  - {view: [2, 8, 24, 21], pause: 1, travel: 1.5}
  - {view: [26, 3, 49, 18], pause: 0.8, travel: 3.5}
  - {view: [-23, 5, -9, 13], pause: 1.2, travel: 1.2}
physics: {springk: 6000, breakstrain: 0.5}

kinds:
  singer: {like: vine, strands: 2, terminal: true, climbs: false, wanted: false, radius: 0.2, look: round, color: "#ff7ab8", voice: 1.5,
           about: "Sings once it is built on, and knows one song. Pluck it off and use it again."}
  nut: {like: roller, radius: 0.8, contains: 6, color: "#c08858"}
  coconut: {like: roller, radius: 0.95, contains: 20, filling: worker, color: "#e8b040"}
  worker: {like: cargo, mass: 0.4}
  tittle: {like: cargo, look: painter, color: "#27b3a8", radius: 0.13, voice: 1.7, climbs: false}

terrain:
  # Goods inward, the yard and the cellar.
  - polygon: [[-33, -12], [26.5, -12], [26.7, -8], [26.1, -3], [26.5, -0.5], [26.5, 0], [14.6, 0], [13.6, -0.5], [11.4, -2.4], [11, -3.2],
              [8.2, -3.2], [7.3, -0.6], [6.7, -0.6], [6, -1.6], [-1.6, -1.6], [-2, -2.4], [-0.8, -3.4], [3.4, -3.8], [4.8, -5.2],
              [4.8, -7.4], [3.8, -8.4], [-4.6, -8.4], [-6.4, -7], [-6.8, -3.4], [-5.9, -2], [-5.9, -1.5], [-11.4, -1.5], [-12, -0.8],
              [-30.6, -0.8], [-30.6, 1.6], [-29.8, 2.4], [-25.9, 2.7], [-25.6, 3.2], [-33, 3.2]]
  - {box: {at: [-20.9, -0.35], size: [19, 0.7]}, belt: 2.2, when: awake, friction: 0.7}
  - polygon: [[-12.5, 0.6], [-12, 0.6], [-11.7, 2.4], [-12.5, 2.4]]
    friction: 0
  # The well, and the far bank with its spikes.
  - polygon: [[26, -12], [49, -12], [49, 5.5], [47.3, 5.5], [47, 1], [46.2, -3.8], [39.2, -3.8], [38.4, -0.5], [38.2, 0], [34.4, 0], [34.4, -0.6],
              [34.8, -4], [34.2, -7.4], [33.4, -8.2], [27.4, -8.2], [26, -7.6]]
  # The night shift's bunk.
  - polygon: [[35.4, 13.6], [35.8, 13.1], [43, 12.4], [47, 10.6], [49, 8.6], [49, 17], [42.6, 16], [41.6, 13.6]]
  # The one hammock that there is.
  - polygon: [[37, 7.2], [37.4, 6.9], [38.8, 6.7], [40.2, 6.9], [41, 7.8], [40, 7.2]]

spikes:
  - {from: [39.2, -3.8], to: [46.2, -3.8]}

bodies:
  - {id: trolley, box: {at: [-16, 19.5], size: [4, 1.2]}, material: metal, mass: 300}
  - {id: neck, box: {at: [-16, 14.5], size: [1.6, 0.6]}, mass: 300, material: metal, solid: goo}
  - id: head
    parts:
      - {box: {at: [-16, 6.4], size: [5.8, 0.8]}, grinds: true}
      - polygon: [[-18.9, 6.8], [-13.1, 6.8], [-13.1, 10.4], [-12.7, 10.5], [-12.7, 10.8], [-13.7, 10.8], [-13.9, 11.6], [-14.8, 12.1],
                  [-17.2, 12.1], [-18.1, 11.6], [-18.3, 10.8], [-19.3, 10.8], [-19.3, 10.5], [-18.9, 10.4]]
    mass: 300
    invisible: true
  - {id: spoon, box: {at: [7.65, -0.12], size: [7.6, 0.36], angle: -33}, mass: 20, material: metal, hinge: {at: [7, 0.3], limits: [0, 40]}}

platforms:
  - {body: trolley, path: [[-16, 19.5], [30.4, 19.5]], speed: 5, acceleration: 5, when: patrol}
pistons:
  - {body: neck, base: trolley, from: [-16, 14.5], to: [-16, 2.6], speed: 2.2, force: 400000, mode: once, when: stoop}
  - {body: head, base: neck, from: [-16, 8.89], to: [-16, 3.8], speed: 8.6, force: 100000, mode: once, when: stamp}

grinders:
  - {at: [21, 3.4], radius: 2}
fields:
  - {area: [18, 0.5, 26.5, 5], damping: 5, moves: goo, invisible: true}

balls:
  - {id: a, at: [-27.3, 3.35], pinned: true}
  - {id: b, at: [-26.15, 3.35], pinned: true}
  - {id: c, at: [-26.725, 4.35]}
  - {at: [-28.6, 3.35], count: 14}
  - {id: alto, at: [-30, 3.4], kind: singer}
  - {id: tenor, at: [0.2, -1.4], kind: singer}
  - {id: bass, at: [47.95, 5.7], kind: singer}
  - {at: [-22.6, 0.8], kind: nut}
  - {at: [-24.6, 0.8], kind: nut}
  - {at: [-26.6, 0.8], kind: nut}
  - {at: [-28.6, 0.8], kind: nut}
  - {id: d, at: [-6.9, -1.35], pinned: true}
  - {id: e, at: [-5.75, -1.35], pinned: true}
  - {id: f, at: [-6.325, -0.35]}
  - {at: [35.6, 0.15], count: 16, when: leave2}
  - {id: coconut, at: [10.85, -0.83], kind: coconut}
  - {id: g, at: [36.9, 0.15], pinned: true}
  - {id: h, at: [38.05, 0.15], pinned: true}
  - {id: i, at: [37.475, 1.15]}
  - {id: j, at: [-17.15, 12.28], body: head}
  - {id: k, at: [-16, 12.28], body: head}
  - {id: l, at: [-14.85, 12.28], body: head}
  - {id: m, at: [-16.575, 13.28], body: head}
  - {id: o, at: [-15.425, 13.28], body: head}
  - {at: [-16, 12.55], count: 21}
  - {at: [36.5, 13.75], kind: worker, count: 12, asleep: true}
  - {at: [38.2, 7.35], kind: worker, count: 8, asleep: true}
  - {at: [38.6, 13.75], count: 16, asleep: true}
  - {id: tittle, at: [-32.2, 3.33], kind: tittle, pinned: true}

strands: [[a, b], [a, c], [b, c], [d, e], [d, f], [e, f], [g, h], [g, i], [h, i], [j, k], [k, l], [j, m], [k, m], [k, o], [l, o], [m, o]]

triggers:
  - {id: song1, zone: [-24.8, 7, -22.4, 9.4], kinds: [singer], nodes: true}
  - {id: song2, zone: [-3.2, -8.2, -0.4, -4.8], kinds: [singer], nodes: true}
  - {id: song3, zone: [42.2, -2.8, 44.8, 2.6], kinds: [singer], nodes: true}
  - {id: awake, all: [song1], latch: true}
  - {id: beat, every: 2.4}
  # First he cracks the nuts.
  - {id: nuts, zone: [-33, -12, 49, 22], kinds: [nut], invisible: true}
  - {id: cracked, not: nuts, delay: 0.6, latch: true}
  - {id: rage1, all: [song1, nuts], delay: 0.8, linger: 0.4}
  - {id: leave1, all: [cracked], delay: 1.5, view: [-12, -10.5, 17, 13]}
  # Then he flips the coconut.
  - {id: at2, zone: [2.1, 18, 49, 21], body: trolley, latch: true, invisible: true}
  - {id: before2, not: at2}
  - {id: walk2, all: [leave1, before2]}
  - {id: ready2, all: [at2], delay: 1.5}
  - {id: whole, zone: [-33, -12, 49, 22], kinds: [coconut], invisible: true}
  - {id: heard2, all: [song2, ready2], view: [-4, -6, 28, 13]}
  - {id: rage2, all: [heard2, whole], delay: 1.6, linger: 1}
  - {id: flipped, not: whole, delay: 0.6, latch: true}
  - {id: leave2, all: [flipped], delay: 2.5, view: [20, -4, 48, 14]}
  # Last, he stoops to see who is singing.
  - {id: at3, zone: [30.2, 18, 49, 21], body: trolley, latch: true, invisible: true}
  - {id: before3, not: at3}
  - {id: walk3, all: [leave2, before3]}
  - {id: stoop, all: [song3, at3, staying], delay: 0.5}
  - {id: aboard, zone: [26.6, -1, 34, 5], kinds: [worker], count: 8, invisible: true, latch: true}
  - {id: carried, zone: [20, 9, 34, 20], kinds: [worker], count: 8, invisible: true, latch: true, view: [23, -4, 49, 17]}
  # With enough goo on his hat, a song in his own ear drives him back along the rail.
  - {id: song4, zone: [33.4, 7.8, 36.2, 10.6], kinds: [singer], nodes: true}
  - {id: laden, zone: [20, 8, 35.3, 20], kinds: [worker], count: 14, invisible: true, linger: 3}
  - {id: unladen, not: laden}
  - {id: unmoved, all: [song4, unladen], delay: 3}
  - {id: earworm, all: [song4, laden], latch: true}
  - {id: staying, not: earworm}
  - {id: leave3, all: [earworm], delay: 2, view: [6, 4, 36, 21]}
  - {id: east, zone: [17.5, 18, 49, 21], body: trolley, invisible: true}
  - {id: walk4, all: [leave3, east]}
  - {id: west, not: east}
  - {id: at4, all: [leave3, west], delay: 1}
  - {id: patrol, any: [walk2, walk3, walk4]}
  - {id: drumming, all: [rage1, beat]}
  - {id: stamp, any: [drumming, rage2]}
  - {id: furious, any: [rage1, rage2, stoop]}

goal: {pipe: [10.6, 16], collect: 14, kinds: [worker], bends: [[10.6, 17.6], [6, 17.6]]}
medals: {balls: 30, moves: 55, time: 225, master: {balls: 40, moves: 63}}

signs:
  - {at: [-30.6, 3.2], text: "Whatever you do, keep the pink ones away from his ear trumpets. Wink. T."}
  - {at: [-9.4, -1.5], text: "He listens at the cellar, too."}
  - {at: [16.4, 0], text: "Queue here for the lift. It does not know that it is a lift."}
  - {at: [35.1, 0], text: "Down in a huff, up in a hush. Pluck the singer, and keep her safe.", when: aboard}
  - {at: [39.6, 13.6], text: "Night shift. I told them there were hammocks. T."}
  - {at: [39.4, 7.2], text: "He always backs away from a song. Even one that is tied to him.", when: carried}

faces:
  - {id: foreman, at: [-16, 8.9], size: 2.1, body: head, color: "#8d97a8", apart: 1.25, mouth: 1.1, voice: 0.35, mood: asleep,
     moods: [{when: awake, mood: cross}, {when: patrol, mood: smug}, {when: furious, mood: furious}, {when: carried, mood: content},
             {when: earworm, mood: worried}], won: startled}
  - {id: tittle, ball: tittle, mood: worried, watches_body: head}

speech:
  - {face: foreman, text: "Zzz. NO SINGING. Zzz.", after: 1}
  - {at: [-23.4, 8.6], text: "Ohhh, Somewhere Niiice...", when: song1, lasts: 2.5}
  - {face: foreman, text: "WHO. IS. SINGING.", when: awake, after: 1.5}
  - {face: foreman, text: "THAT WAS MY LUNCH. I SHALL BE IN THE YARD.", when: cracked}
  - {at: [-1.6, -5.6], text: "...where the caaake is...", when: song2, lasts: 2.5}
  - {face: foreman, text: "NOT THE SECOND VERSE.", when: heard2}
  - {face: foreman, text: "I MEANT TO DO THAT.", when: flipped}
  - {at: [43.7, 1.4], text: "...and the haaammocks...", when: song3, lasts: 2.5, repeats: true}
  - {face: foreman, text: "I AM COMING DOWN THERE, AND I AM STAYING UNTIL IT STOPS.", when: stoop, repeats: true}
  - {face: foreman, text: "AND NOBODY IS TO BUILD FROM MY HAT TO THOSE PARCELS.", when: stoop, after: 6.5, lasts: 6}
  - {face: foreman, text: "AH. PEACE. IS MY HAT HEAVIER?", when: carried}
  - {face: foreman, text: "I AM GOING NOWHERE WITH A HALF-EMPTY HAT.", when: unmoved, repeats: true}
  - {face: foreman, text: "IT IS IN MY EAR. I AM LEAVING.", when: earworm}
  - {face: foreman, text: "IT FOLLOWED ME. IT IS RATHER CATCHY.", when: at4}
  - {face: foreman, text: "...where the cake is. OH, BOTHER.", won: true}

scenery:
  - {picture: art/girder.png, at: [-33, 20.4], size: 3.2, tile: across}
  - {picture: art/tube.png, at: [-20.6, 9.2], size: [0.32, 2], tile: up, copies: 6}
  - {picture: art/horn.png, at: [-21.6, 8.2], size: 2.4}
  - {picture: art/tube.png, at: [1.4, -4.9], size: [0.32, 3]}
  - {picture: art/horn.png, at: [0.4, -6.4], size: 2.4}
  - {picture: art/tube.png, at: [46.6, 1.8], size: [0.32, 2], tile: up, copies: 6}
  - {picture: art/horn.png, at: [45.6, 0.8], size: 2.4}
  - {picture: art/horn.png, at: [-12.1, 8.9], size: 1.7, mirror: true, body: head, when: carried}
  - {picture: art/foreman.png, at: [-16, 9.2], size: 8, body: head}
  - {picture: art/moustache.png, at: [-16, 8.2], size: 3, body: head, layer: front}
  - {motif: gear, at: [-17.4, 20.2], size: 1.1, body: trolley, spin: -30}
  - {motif: gear, at: [-14.6, 20.2], size: 1.1, body: trolley, spin: -30}
  - {motif: pipework, at: [-11.6, -1.5], size: [0.5, 1.6]}
  - {motif: chain, at: [37.3, 7.1], tile: up, copies: 6}
  - {motif: chain, at: [40.8, 7.6], tile: up, copies: 6}
  - {motif: lamp, at: [25.2, 0]}
  - {motif: pylon, at: [20, 0], size: [0.5, 0.45]}
  - {motif: pylon, at: [22, 0], size: [0.5, 0.45]}
  - {motif: lanterns, at: [2.4, -4.2], size: 0.7}
  - {motif: scrap, at: [3, -8.4]}
