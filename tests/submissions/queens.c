#include <stdio.h>

int count(int free, int left, int right) {
    int total = free == 0;
    for (int safe = free & ~left & ~right; safe; safe &= safe - 1) {
        int queen = safe & -safe;
        total += count(free ^ queen, (left | queen) >> 1, (right | queen) << 1);
    }
    return total;
}

int main(void) {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    int n;
    scanf("%d", &n);
    printf("%d\n", count((1 << n) - 1, 0, 0));
}
