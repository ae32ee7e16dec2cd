"""How much a level may ask for. Each limit is far above real use, and bounds the time or memory that a file costs."""

FILE_BYTES = 16 * 2**20
DEPTH = 32
VALUES = 2_500_000  # scalars, lists and mappings, counting what each alias stands for
PROBLEMS = 100  # reported at once

COORDINATE = 100_000.0
BALLS = 100_000
CROWDING = 3_000_000  # pairs of loose balls that start within about a metre, each of which the engine must test
STRANDS = 400_000
BODIES = 2_000
PIECES = 20_000  # of terrain
THINGS = 1_000  # in any other list
GOALS = 32
KINDS = 64
HINGES = 16  # on one body

POLYGON_CORNERS = 5_000
BODY_CORNERS = 256
PARTS = 64  # of one shape
PART_CORNERS = 1_000  # of all the parts of one shape, and as many crossings
TILES_ACROSS = 10_000
TILES = 1_000_000  # in all the maps of a level
CORNERS = 200_000  # in all the outlines of a level
OUTLINE_METRES = 1_000_000

PACK_BYTES = 256 * 2**20  # unpacked
PACK_FILES = 2_000
PACK_LEVELS = 500
CHAPTERS = 50
MAP_LEVELS = 30  # on one chapter's map
SCENE_SECONDS = 30
STORY_PAGES = 50  # at one opening or close

NAMED_FILES = 500  # different ones, in a level
SIDE_FILE_BYTES = 256 * 2**10  # a theme or a score
RECORDING_BYTES = 64 * 2**20
MUSIC_SECONDS = 360
NOTES = 10_000
SYNTHESISED_SECONDS = 2_000  # of a score's different notes together
