"""Set algebra: a set of tuples, a Counter, all tokens read at once, output joined at the end."""

import sys
from collections import Counter
from itertools import islice, product

COMPASS = ((-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1))


def touching(cell):
    r, c, h = cell
    return {
        (r - 1, c, h),
        (r + 1, c, h),
        (r, c - 1, h),
        (r, c + 1, h),
        (r, c, h - 1),
        (r, c, h + 1),
    }


def floating(cells):
    wave = {cell for cell in cells if cell[2] == 0}
    rest = cells - wave
    while wave:
        wave = {other for cell in wave for other in touching(cell) if other in rest}
        rest -= wave
    return rest


def stacked(squares, heights):
    return {(r, c, h) for r, c in squares for h in heights}


def closing_lines(placed, wallet, rows, cols):
    plot = set(product(rows, cols))
    room = set(product(rows[1:-1], cols[1:-1]))
    posts = set(product((rows[0], rows[-1]), (cols[0], cols[-1])))
    ring = plot - room
    top = max((h + 1 for r, c, h in placed if (r, c) in ring), default=0)
    roof = stacked(plot, [top])
    wallet -= len(roof - placed)
    if wallet < 0:
        yield "SORRY CIRNO,NOT ENOUGH ICE_BLOCK(S) TO MAKE ROOF"
        return
    if top < 2 or not room:
        yield "SORRY CIRNO,HOUSE IS TOO SMALL"
        return
    indoors = placed & stacked(room, range(top))
    outdoors = placed - stacked(plot, range(top + 1))
    yield f"{len(indoors)} ICE_BLOCK(S) INSIDE THE HOUSE NEED TO BE REMOVED"
    yield f"{len(outdoors)} ICE_BLOCK(S) OUTSIDE THE HOUSE NEED TO BE REMOVED"
    house = (placed | roof) - indoors - outdoors
    loose = floating(house)
    if loose & roof:
        yield "SORRY CIRNO,HOUSE IS BROKEN WHEN REMOVING BLOCKS"
        return
    house -= loose
    wallet += len(indoors) + len(outdoors) + len(loose)
    wall_holes = stacked(ring - posts, range(top)) - house
    post_holes = stacked(posts, range(top)) - house
    offers = []
    for site in sorted(ring - posts):
        opening = stacked([site], (0, 1)) - house
        visible = {other for cell in opening for other in touching(cell)} & post_holes
        repairs = (wall_holes - opening) | visible
        if len(repairs) <= wallet:
            offers.append((2 - len(opening), repairs, site))
    if not offers:
        yield "SORRY CIRNO,NOT ENOUGH ICE_BLOCKS TO FIX THE WALL"
        return
    refund, repairs, (r, c) = min(offers, key=lambda offer: (offer[0], len(offer[1])))
    post_holes -= repairs
    wallet = max(0, wallet - len(repairs) + refund - len(post_holes))
    yield "GOOD JOB CIRNO,SUCCESSFULLY BUILT THE HOUSE"
    yield "HOUSE HAS NO DOOR" if refund else "DOOR IS OK"
    yield "WALL NEED TO BE FIXED" if repairs else "WALL IS OK"
    yield "CORNER NEED TO BE FIXED" if post_holes else "CORNER IS OK"
    yield f"CIRNO FINALLY HAS {wallet} ICE_BLOCK(S)"
    spot, span = (c, cols) if r in (rows[0], rows[-1]) else (r, rows)
    central = abs(2 * spot - span[0] - span[-1]) <= 1
    if central and not any((indoors, outdoors, refund, repairs, post_holes)):
        yield "CIRNO IS PERFECT!"


def main():
    tokens = iter(sys.stdin.read().split())

    def ints(how_many):
        return tuple(map(int, islice(tokens, how_many)))

    side, _, first_row, first_col, depth, width, total = ints(7)
    rows = range(first_row, first_row + depth)
    cols = range(first_col, first_col + width)
    placed = set()
    cold = Counter()
    wallet = 0
    out = []
    for _ in range(total):
        verb = next(tokens)
        if verb == "MAKE_ROOF":
            out.extend(closing_lines(placed, wallet, rows, cols))
            break
        if verb == "ICE_BARRAGE":
            r, c, heading, reach = ints(4)
            dr, dc = COMPASS[heading]
            chilled = []
            for step in range(reach + 1):
                square = (r + dr * step, c + dc * step)
                if min(square) < 0 or max(square) >= side or (*square, 0) in placed:
                    break
                if cold[square] < 4:
                    chilled.append(square)
            cold.update(chilled)
            out.append(f"CIRNO FREEZED {len(chilled)} BLOCK(S)")
        elif verb == "MAKE_ICE_BLOCK":
            ready = [square for square, level in cold.items() if level == 4]
            for square in ready:
                del cold[square]
            wallet += len(ready)
            out.append(f"CIRNO MADE {len(ready)} ICE BLOCK(S),NOW SHE HAS {wallet} ICE BLOCK(S)")
        elif verb == "PUT_ICE_BLOCK":
            cell = ints(3)
            r, c, h = cell
            if not wallet:
                out.append("CIRNO HAS NO ICE_BLOCK")
            elif cell in placed or (h and placed.isdisjoint(touching(cell))):
                out.append("BAKA CIRNO,CAN'T PUT HERE")
            else:
                placed.add(cell)
                wallet -= 1
                if h == 0:
                    cold.pop((r, c), None)
                if r not in rows or c not in cols:
                    out.append("CIRNO MISSED THE PLACE")
                elif r in rows[1:-1] and c in cols[1:-1]:
                    out.append("CIRNO PUT AN ICE_BLOCK INSIDE THE HOUSE")
                else:
                    out.append(
                        f"CIRNO SUCCESSFULLY PUT AN ICE_BLOCK,NOW SHE HAS {wallet} ICE_BLOCK(S)"
                    )
        else:
            cell = ints(3)
            if cell in placed:
                placed.remove(cell)
                wallet += 1
                shattered = floating(placed)
                placed -= shattered
                tail = f",AND {len(shattered)} BLOCK(S) ARE BROKEN" if shattered else ""
                out.append("CIRNO REMOVED AN ICE_BLOCK" + tail)
            else:
                out.append("BAKA CIRNO,THERE IS NO ICE_BLOCK")
    print("\n".join(out))


if __name__ == "__main__":
    main()
