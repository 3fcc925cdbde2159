module @immutability {
  util.global private mutable @once : i32
  util.global private mutable @twice = 1 : i32
  util.global private mutable @viaValue : i32
  util.global private @callback : (i32) -> ()
  func.func private @ask() -> i32
  func.func private @set(%arg0: i32) {
    util.global.store %arg0, @viaValue : i32
    return
  }
  func.func private @helper() -> i32 {
    %once = util.global.load @once : i32
    return %once : i32
  }
  util.initializer {
    %0 = func.call @helper() : () -> i32
    util.global.store %0, @twice : i32
    %1 = func.call @ask() : () -> i32
    util.global.store %1, @once : i32
    %f = func.constant @set : (i32) -> ()
    util.global.store %f, @callback : (i32) -> ()
    util.return
  }
  func.func @get(%arg0: i32) -> (i32, i32, i32) {
    %viaValue = util.global.load @viaValue : i32
    %callback = util.global.load @callback : (i32) -> ()
    call_indirect %callback(%arg0) : (i32) -> ()
    %once = util.global.load @once : i32
    %twice = util.global.load @twice : i32
    return %once, %twice, %viaValue : i32, i32, i32
  }
}
