// Maps its input, and floods each room by a recursion that goes a million calls deep.
#include <cstdio>
#include <sys/mman.h>
#include <sys/stat.h>
#include <vector>

int height, width;
char *cells;
std::vector<int> reached;

void flood(int row, int column) {
    if (row < 0 || column < 0 || row >= height || column >= width) return;
    int cell = row * (width + 1) + column;
    if (cells[cell] != '.') return;
    cells[cell] = 'x';
    for (int step = -1; step <= 1; step += 2) flood(row + step, column), flood(row, column + step);
    reached.push_back(cell);
}

int main() {
    struct stat file;
    fstat(0, &file);
    char *text = (char *)mmap(nullptr, file.st_size, PROT_READ | PROT_WRITE, MAP_PRIVATE, 0, 0);
    int a, b, c, d, used;
    sscanf(text, "%d %d %d %d %d %d %n", &height, &width, &a, &b, &c, &d, &used);
    cells = text + used;
    flood(a - 1, b - 1);
    for (int jumps = 0; !reached.empty(); jumps++) {
        if (cells[(c - 1) * (width + 1) + d - 1] == 'x') return printf("%d\n", jumps), 0;
        std::vector<int> from;
        from.swap(reached);
        for (int cell : from)
            for (int i = 0; i < 25; i++)
                flood(cell / (width + 1) + i / 5 - 2, cell % (width + 1) + i % 5 - 2);
    }
    puts("-1");
}
