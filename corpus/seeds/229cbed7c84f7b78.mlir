module {
  util.global private mutable @scale = 3 : i32
  util.global private @kept {inlining_policy = #util.inline.never} = 7 : i32
  util.func public @f(%arg0: i1, %arg1: i32) -> i32 {
    %c1_i32 = arith.constant 1 : i32
    %0 = arith.addi %c1_i32, %c1_i32 : i32
    %scale = util.global.load @scale : i32
    %kept = util.global.load @kept : i32
    %1 = arith.muli %scale, %0 : i32
    %2 = arith.muli %kept, %1 : i32
    %3 = arith.addi %arg1, %2 : i32
    cf.cond_br %arg0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    util.return %3 : i32
  ^bb2:  // pred: ^bb0
    %4 = arith.muli %arg1, %arg1 : i32
    util.return %4 : i32
  }
}
