function count(free, left, right) {
  let total = free === 0 ? 1 : 0;
  for (let safe = free & ~left & ~right; safe; safe &= safe - 1) {
    const queen = safe & -safe;
    total += count(free ^ queen, (left | queen) >> 1, (right | queen) << 1);
  }
  return total;
}

// This goes deeper than node's usual stack allows.
const depth = (calls) => (calls === 0 ? 0 : 1 + depth(calls - 1));
depth(200000);
const n = Number(require("fs").readFileSync("/dev/stdin", "utf8"));
console.log(count((1 << n) - 1, 0, 0));
