module {
  util.func private @e4()
  util.global public mutable @g : i32
  util.global private @a {inlining_policy = #util.inline.never} = 1 : i32
  util.global private @b {inlining_policy = #util.inline.never} = -1 : i32
  util.func public @f() -> (i32, i32, i16, i64, i1) {
    %c5_i32 = arith.constant 5 : i32
    util.global.store %c5_i32, @g : i32
    util.global.store %c5_i32, @g : i32
    %a = util.global.load @a : i32
    %b = util.global.load @b : i32
    %c-8138_i16 = arith.constant -8138 : i16
    %c-32768_i16 = arith.constant -32768 : i16
    %0 = arith.cmpi ugt, %c-8138_i16, %c-32768_i16 : i16
    %1 = scf.if %0 -> (i16) {
      %3 = arith.xori %c-8138_i16, %c-8138_i16 : i16
      scf.yield %3 : i16
    } else {
      %3 = arith.xori %c-8138_i16, %c-8138_i16 : i16
      scf.yield %3 : i16
    }
    %c5_i16 = arith.constant 5 : i16
    %c1_i64 = arith.constant 1 : i64
    %2:7 = scf.while (%arg0 = %c5_i16, %arg1 = %a, %arg2 = %1, %arg3 = %b, %arg4 = %0, %arg5 = %c1_i64) : (i16, i32, i16, i32, i1, i64) -> (i16, i32, i16, i32, i64, i1, i64) {
      util.call @e0(%arg3, %arg2) : (i32, i16) -> ()
      %3 = util.call @f1(%arg1, %arg1) : (i32, i32) -> i64
      %c0_i16 = arith.constant 0 : i16
      %4 = arith.cmpi sgt, %arg0, %c0_i16 : i16
      scf.condition(%4) %arg0, %c5_i32, %arg2, %arg1, %3, %arg4, %arg5 : i16, i32, i16, i32, i64, i1, i64
    } do {
    ^bb0(%arg0: i16, %arg1: i32, %arg2: i16, %arg3: i32, %arg4: i64, %arg5: i1, %arg6: i64):
      %3 = arith.cmpi sgt, %arg3, %arg1 : i32
      %c1_i16 = arith.constant 1 : i16
      %4 = arith.subi %arg0, %c1_i16 : i16
      scf.yield %4, %arg1, %arg2, %a, %3, %arg4 : i16, i32, i16, i32, i1, i64
    }
    util.return %2#3, %b, %2#2, %2#6, %2#5 : i32, i32, i16, i64, i1
  }
  util.func private @e0(%arg0: i32, %arg1: i16)
  util.func private @e2(%arg0: i32, %arg1: i32) -> i64 attributes {inlining_policy = #util.inline.never}
  util.func private @e3(%arg0: i32, %arg1: i64, %arg2: i64) attributes {inlining_policy = #util.inline.never}
  util.func private @f1(%arg0: i32, %arg1: i32) -> i64 {
    %c5_i32 = arith.constant 5 : i32
    %0:3 = scf.while (%arg2 = %c5_i32, %arg3 = %arg1, %arg4 = %arg0, %arg5 = %arg1) : (i32, i32, i32, i32) -> (i32, i64, i32) {
      %1 = util.call @e2(%arg5, %arg4) : (i32, i32) -> i64
      %c0_i32 = arith.constant 0 : i32
      %2 = arith.cmpi ne, %arg2, %c0_i32 : i32
      scf.condition(%2) %arg2, %1, %arg3 : i32, i64, i32
    } do {
    ^bb0(%arg2: i32, %arg3: i64, %arg4: i32):
      %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
      util.call @e3(%arg4, %arg3, %c-9223372036854775808_i64) : (i32, i64, i64) -> ()
      util.call @e4() : () -> ()
      %c1_i32 = arith.constant 1 : i32
      %1 = arith.subi %arg2, %c1_i32 : i32
      scf.yield %1, %arg4, %arg4, %arg0 : i32, i32, i32, i32
    }
    util.return %0#1 : i64
  }
}
