module {
  util.global private @debug = false
  util.global private mutable @log = 0 : i32
  util.func public @f(%arg0: i32) -> i32 {
    %debug = util.global.load @debug : i1
    scf.if %debug {
      util.global.store %arg0, @log : i32
    }
    %log = util.global.load @log : i32
    util.return %log : i32
  }
}
