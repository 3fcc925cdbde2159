module {
  util.global private mutable @g = 4 : i32
  util.func public @keep() -> i32 {
    %ptr_g = util.global.address @g : !util.ptr<i32>
    %g = util.global.load @g : i32
    util.global.store.indirect %g, %ptr_g : i32 -> !util.ptr<i32>
    util.return %g : i32
  }
}
