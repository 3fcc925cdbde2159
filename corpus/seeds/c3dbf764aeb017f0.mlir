module {
  util.global public mutable @g : i32
  util.global private @a {inlining_policy = #util.inline.never} = 1 : i32
  util.global private @b {inlining_policy = #util.inline.never} = 1 : i32
  util.func public @f() -> (i32, i32) {
    %c5_i32 = arith.constant 5 : i32
    util.global.store %c5_i32, @g : i32
    %a = util.global.load @a : i32
    %b = util.global.load @b : i32
    util.return %a, %b : i32, i32
  }
}
