"""Union-find. In an array of parents, each item starts as its own."""

from goo.compiled import Array, routine


@routine
def find(parents: Array[int], item: int) -> int:
    while parents[item] != item:
        parents[item] = parents[parents[item]]
        item = parents[item]
    return item


@routine
def unite(parents: Array[int], one: int, other: int) -> bool:
    """False if they were in one set already."""
    one, other = find(parents, one), find(parents, other)
    parents[max(one, other)] = min(one, other)
    return one != other
