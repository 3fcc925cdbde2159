module @constant_stores {
  util.global private mutable @same = 5 : i32
  util.global private mutable @setFirst : i32
  util.global private mutable @readFirst : i32
  util.global public mutable @reset = 5 : i32
  util.global private mutable @seenAtStartUp : i32
  util.func private @use(%arg0: i32)
  util.initializer {
    %c7_i32 = arith.constant 7 : i32
    util.global.store %c7_i32, @setFirst : i32
    %seenAtStartUp = util.global.load @seenAtStartUp : i32
    util.global.store %c7_i32, @seenAtStartUp : i32
    util.call @use(%seenAtStartUp) : (i32) -> ()
    util.return
  }
  util.func public @get() -> (i32, i32, i32) {
    %c5_i32 = arith.constant 5 : i32
    %c5_i32_0 = arith.constant 5 : i32
    %same = util.global.load @same : i32
    %setFirst = util.global.load @setFirst : i32
    %readFirst = util.global.load @readFirst : i32
    util.global.store %c5_i32, @same : i32
    %c0_i32 = arith.constant 0 : i32
    util.global.store %c0_i32, @readFirst : i32
    util.global.store %c5_i32, @reset : i32
    util.return %same, %setFirst, %c5_i32_0 : i32, i32, i32
  }
}
