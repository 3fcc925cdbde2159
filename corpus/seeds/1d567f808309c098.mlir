module {
  util.global private @zero = 0 : i32
  util.func public @guarded(%arg0: i1) -> (i32, i32, i32) {
    %zero = util.global.load @zero : i32
    %0:3 = scf.if %arg0 -> (i32, i32, i32) {
      %1 = arith.remui %zero, %zero : i32
      %2 = ub.poison : i1
      %3 = scf.if %2 -> (i32) {
        scf.yield %zero : i32
      } else {
        scf.yield %zero : i32
      }
      %true = arith.constant true
      %4 = scf.while : () -> i32 {
        scf.condition(%true) %zero : i32
      } do {
      ^bb0(%arg1: i32):
        scf.yield
      }
      scf.yield %1, %3, %4 : i32, i32, i32
    } else {
      scf.yield %zero, %zero, %zero : i32, i32, i32
    }
    util.return %0#0, %0#1, %0#2 : i32, i32, i32
  }
}
