# A plain BFS that asks for the size of its input.
import os

numbers = list(map(int, os.read(0, os.fstat(0).st_size).split()))
for at in range(1, len(numbers), 5):
    side, row, column, *target = numbers[at : at + 5]
    moves, layer, earlier = 0, {(row, column)}, set()
    while tuple(target) not in layer:
        near = {(r + a, c + b) for r, c in layer for a in (-2, -1, 1, 2) for b in (3 - abs(a), abs(a) - 3)}
        earlier, layer = layer, {(r, c) for r, c in near - earlier if 0 <= r < side and 0 <= c < side}
        moves += 1
    print(moves)
