module {
  util.global private mutable @count : i32
  func.func private @exported(%arg0: i32) attributes {llvm.emit_c_interface} {
    util.global.store %arg0, @count : i32
    return
  }
  func.func @get() -> i32 {
    %count = util.global.load @count : i32
    return %count : i32
  }
}
