// 엔 퀸. Makes a short-lived array for every partial board.
package week3.backtracking;

public class 엔퀸 {
    static int count(int[] board) {
        int total = board[0] == 0 ? 1 : 0;
        for (int safe = board[0] & ~board[1] & ~board[2]; safe != 0; safe &= safe - 1) {
            int queen = safe & -safe;
            total += count(new int[] {board[0] ^ queen, (board[1] | queen) >> 1, (board[2] | queen) << 1});
        }
        return total;
    }

    public static void main(String[] arguments) {
        int n = new java.util.Scanner(System.in).nextInt();
        System.out.println(count(new int[] {(1 << n) - 1, 0, 0}));
    }
}
