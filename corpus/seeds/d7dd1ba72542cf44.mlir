module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {
  func.func @narrow_layout() -> (i64, index) {
    %c4294967301 = arith.constant 4294967301 : index
    %c8954382724752651895_i64 = arith.constant 8954382724752651895 : i64
    %idx0 = index.constant 0
    %0 = index.cmp ne(%c4294967301, %idx0)
    %1 = scf.if %0 -> (index) {
      %4 = index.remu %c4294967301, %c4294967301
      %5 = index.maxs %4, %4
      scf.yield %5 : index
    } else {
      scf.yield %c4294967301 : index
    }
    %idx6396558822383267418 = index.constant 6396558822383267418
    %2 = index.cmp sle(%1, %idx6396558822383267418)
    %3:2 = scf.if %2 -> (index, i64) {
      %g0 = util.global.load @g0 : index
      %4 = scf.if %2 -> (index) {
        %idx1 = index.constant 1
        util.global.store %idx1, @g0 : index
        scf.yield %1 : index
      } else {
        scf.yield %1 : index
      }
      util.global.store %4, @g0 : index
      %5 = index.add %g0, %1
      scf.yield %5, %c8954382724752651895_i64 : index, i64
    } else {
      %4:2 = util.call @e1() : () -> (index, i64)
      scf.yield %4#0, %4#1 : index, i64
    }
    return %3#1, %3#0 : i64, index
  }
  util.global private mutable @g0 = -6396558822383267418 : index
  util.func private @e1() -> (index, i64) attributes {inlining_policy = #util.inline.never}
}
