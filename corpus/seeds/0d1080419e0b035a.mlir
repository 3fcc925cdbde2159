module {
  util.global private mutable @k = 3 : i32
  util.func public @f(%arg0: i32) -> i32 {
    %ptr_k = util.global.address @k : !util.ptr<i32>
    %0 = util.global.load.indirect %ptr_k : !util.ptr<i32> -> i32
    util.return %0 : i32
  }
}
