module @fixed_point {
  util.global private mutable @a = 3 : i32
  util.global private mutable @b : i32
  util.global private mutable @c : i32
  util.initializer {
    %a = util.global.load @a : i32
    %0 = arith.muli %a, %a : i32
    util.global.store %0, @b : i32
    util.return
  }
  util.initializer {
    %b = util.global.load @b : i32
    %0 = arith.muli %b, %b : i32
    util.global.store %0, @c : i32
    util.return
  }
  util.func public @get() -> i32 {
    %c = util.global.load @c : i32
    util.return %c : i32
  }
}
