"""The rules written out again, plainly and apart from the product's code, to check it against."""

from collections import Counter

UPPER = ["ones", "twos", "threes", "fours", "fives", "sixes"]
_COMMON = ["four-of-a-kind", "full-house", "small-straight", "big-straight", "yacht", "chance"]
BOXES = {
    "yacht": [*UPPER, *_COMMON, "three-of-a-kind"],
    "yahtzee": [*UPPER, *_COMMON, "three-of-a-kind"],
    "yatzy": [*UPPER, *_COMMON, "three-of-a-kind", "one-pair", "two-pairs"],
    "yacht-classic": [*UPPER, *_COMMON],
}
STRAIGHTS = {"yacht": (15, 30), "yahtzee": (30, 40), "yatzy": (15, 20), "yacht-classic": (30, 30)}


def buck(dice, point, total, target=15, little=5, after_little="again", overshoot="again", big="out"):
    """The new total, and what happens next."""
    hits, alike = dice.count(point), dice[0] == dice[1] == dice[2]
    if hits == 3 and big == "out":
        return target, "out"
    if hits == 0 and not alike:
        return total, "pass"
    gain = target if hits == 3 else little if alike else hits
    if total + gain == target or (total + gain > target and overshoot == "allow"):
        return total + gain, "out"
    if total + gain > target:
        return total, overshoot
    return total + gain, after_little if alike else "again"


def five_dice(rules, dice, box):
    counts, faces, total = Counter(dice), set(dice), sum(dice)
    modern = rules in ("yacht", "yahtzee")
    pairs = sorted((face for face in faces if counts[face] >= 2), reverse=True)
    commonest, most = counts.most_common(1)[0]
    small, big = STRAIGHTS[rules]
    if modern:
        is_small = faces >= {1, 2, 3, 4} or faces >= {2, 3, 4, 5} or faces >= {3, 4, 5, 6}
        is_big = faces in ({1, 2, 3, 4, 5}, {2, 3, 4, 5, 6})
    else:
        is_small, is_big = faces == {1, 2, 3, 4, 5}, faces == {2, 3, 4, 5, 6}
    return {
        **{name: face * counts[face] for face, name in enumerate(UPPER, 1)},
        "one-pair": 2 * pairs[0] if pairs else 0,
        "two-pairs": 2 * sum(pairs) if len(pairs) == 2 else 0,
        "three-of-a-kind": 0 if most < 3 else total if modern else 3 * commonest,
        "four-of-a-kind": 0 if most < 4 else total if modern else 4 * commonest,
        "full-house": 0 if sorted(counts.values()) != [2, 3] else 25 if modern else total,
        "small-straight": small if is_small else 0,
        "big-straight": big if is_big else 0,
        "yacht": 50 if most == 5 else 0,
        "chance": total,
    }[box]


def joker(kind, face, filled):
    """For five alike under Yahtzee's scores: the points and extra in each box that may be chosen."""
    empty = [box for box in BOXES["yahtzee"] if box not in filled]
    natural = {box: five_dice("yahtzee", [face] * 5, box) for box in empty}
    if "yacht" not in filled:
        return {box: (points, 0) for box, points in natural.items()}
    own, extra = UPPER[face - 1], 100 if filled["yacht"] == 50 else 0
    if kind != "none" and own in filled:
        natural |= {"full-house": 25, "small-straight": 30, "big-straight": 40}
    allowed = empty
    if kind == "forced":
        allowed = [own] if own in empty else [box for box in empty if box not in UPPER] or empty
    return {box: (natural[box], extra) for box in allowed}
