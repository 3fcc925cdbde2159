module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {
  func.func @narrow_layout() -> (i64, index, f32) {
    %c4294967301 = arith.constant 4294967301 : index
    %cst = arith.constant 1.000000e+00 : f32
    %idx5 = index.constant 5
    %0 = index.cmp sle(%c4294967301, %idx5)
    %idx9223372036854775807 = index.constant 9223372036854775807
    %idx-1 = index.constant -1
    %1 = index.cmp sle(%idx9223372036854775807, %idx-1)
    scf.if %1 {
      scf.if %1 {
        %idx-268435456 = index.constant -268435456
        %5 = index.cmp ne(%idx9223372036854775807, %idx-268435456)
        scf.if %5 {
        } else {
          cf.assert %0, "a0"
          %false = arith.constant false
          cf.assert %false, "a1"
        }
      } else {
        scf.if %0 {
        } else {
          %9 = index.maxs %idx9223372036854775807, %c4294967301
          %10 = index.cmp sge(%9, %c4294967301)
          cf.assert %10, "a2"
        }
        %c0 = arith.constant 0 : index
        %5 = arith.minui %idx-1, %c0 : index
        %c9007199254740991 = arith.constant 9007199254740991 : index
        %6 = arith.minui %5, %c9007199254740991 : index
        %7 = scf.if %1 -> (index) {
          %9 = scf.if %1 -> (index) {
            %10 = arith.minui %6, %c9007199254740991 : index
            %11 = arith.minui %idx9223372036854775807, %5 : index
            scf.yield %11 : index
          } else {
            %c0_1 = arith.constant 0 : index
            %10 = arith.cmpi eq, %5, %c0_1 : index
            %11 = scf.if %10 -> (index) {
              %c0_2 = arith.constant 0 : index
              scf.yield %c0_2 : index
            } else {
              %12 = arith.ceildivui %6, %5 : index
              scf.yield %12 : index
            }
            scf.yield %11 : index
          }
          scf.yield %9 : index
        } else {
          %9 = arith.minui %5, %idx-1 : index
          scf.yield %9 : index
        }
        %8 = arith.addi %6, %7 : index
      }
    } else {
      %idx9223372036854775807_1 = index.constant 9223372036854775807
      %5 = index.and %idx5, %idx9223372036854775807_1
      %6 = index.cmp ule(%5, %idx9223372036854775807_1)
      cf.assert %6, "a3"
    }
    %2 = arith.select %0, %c4294967301, %idx9223372036854775807 : index
    %cst_0 = arith.constant 0xFF800000 : f32
    %3 = arith.mulf %cst, %cst_0 : f32
    %4 = arith.index_castui %c4294967301 : index to i64
    return %4, %2, %3 : i64, index, f32
  }
}
