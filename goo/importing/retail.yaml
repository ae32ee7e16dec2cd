# The retail game's types of ball, which mods name and do not define. The first pattern to be found in a type's name,
# in lower case, gives the keys of its kind. These three are the importer's own:
#   anchor: it is fixed to the body that it touches, or else pinned; if it is sticky, only where it touches terrain
#   burns: it is flammable in a level that has fires
#   guess: the list says that it is only a likeness
anchor.*stick|stick.*anchor: {like: sticky, anchor: true, cargo: true, climbs: false}
anchor|^utilattach: {color: "#6b6478", look: nut, anchor: true, cargo: true, climbs: false, spikeproof: true}
albino: {color: "#ece6dc", strands: 4}
^(common|comun)(_black)?$: {}
^xmasivy$: {like: vine}
ivy: {like: vine, burns: true}
^(drained)?mom$|drainedmom: {like: roller, color: "#9aa392", contains: 16, filling: Drained, guess: true}
drained: {like: vine, color: "#a9b5a0"}
balloon: {like: balloon}
fish: {like: balloon, color: "#e8d060", guess: true}
water: {like: drip}
beautyproduct: {like: cargo, color: "#ee7fa8"}
uglyproduct: {like: cargo, color: "#8a8f5a"}
product: {like: cargo}
beauty: {like: roller, contains: 16, filling: BeautyProduct, guess: true}
ugly: {like: roller, color: "#8a8f5a", spikeproof: true, contains: 16, filling: UglyProduct, guess: true}
gift: {like: roller, radius: 0.3, contains: 16, filling: GooProduct, guess: true}
pill: {like: roller, color: "#58c470", contains: 16, filling: GooProduct, guess: true}
fuse: {like: fuse, pluckable: true}
bombsticky|xmasbomb: {like: bomb, sticky: true}
bomb: {like: bomb}
pokey: {like: sticky, pluckable: true}
bone: {like: shell}
goolden: {color: "#e6b422", guess: true}
block|^rect|window: {like: block, guess: true}
^(bit|pilot|pixel)$: {like: vine, color: "#40d860", guess: true}
"": {guess: true}
