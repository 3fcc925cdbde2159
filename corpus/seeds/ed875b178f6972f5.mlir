module @chains {
  util.global private @source : i32
  util.global private @copy : i32
  util.global public mutable @live = 1 : i32
  util.global private @snapshot : i32
  util.func private @ask() -> i32
  util.initializer {
    %0 = util.call @ask() : () -> i32
    util.global.store %0, @source : i32
    %source = util.global.load @source : i32
    util.global.store %source, @copy : i32
    %live = util.global.load @live : i32
    util.global.store %live, @snapshot : i32
    util.return
  }
  util.func public @get() -> (i32, i32) {
    %copy = util.global.load @copy : i32
    %snapshot = util.global.load @snapshot : i32
    util.return %copy, %snapshot : i32, i32
  }
}
