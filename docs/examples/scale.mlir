util.global private @base : i32
util.global private mutable @offset = 7 : i32
util.func private @read_setting() -> i32

util.initializer {
  %setting = util.call @read_setting() : () -> i32
  util.global.store %setting, @base : i32
  util.return
}

util.func public @scale(%x: i32, %enabled: i1) -> i32 {
  %two = arith.constant 2 : i32
  %four = arith.addi %two, %two : i32
  %base = util.global.load @base : i32
  %factor = arith.muli %base, %four : i32
  %scaled = arith.muli %x, %factor : i32
  cf.cond_br %enabled, ^on, ^done(%x, %factor : i32, i32)
^on:
  %offset = util.global.load @offset : i32
  %sum = arith.addi %scaled, %offset : i32
  cf.br ^done(%sum, %base : i32, i32)
^done(%result: i32, %unused: i32):
  util.return %result : i32
}
