module {
  util.global private mutable @g0 = 63 : index
  util.func public @f1(%arg0: index) -> (index, index, index) {
    %g0 = util.global.load @g0 : index
    util.global.store %g0, @g0 : index
    %0 = arith.subi %arg0, %g0 : index
    %ptr_g0 = util.global.address @g0 : !util.ptr<index>
    %1 = arith.subi %0, %g0 : index
    %2:4 = scf.index_switch %1 -> index, index, !util.ptr<index>, index 
    case 63 {
      %idx3 = index.constant 3
      %5 = index.and %arg0, %idx3
      %6:2 = scf.index_switch %5 -> index, index 
      case 0 {
        util.global.store %1, @g0 : index
        %idx63 = index.constant 63
        %7 = index.shru %1, %idx63
        %idx2 = index.constant 2
        %8 = index.shru %7, %idx2
        scf.yield %8, %0 : index, index
      }
      default {
        util.global.store %1, @g0 : index
        %7 = util.global.load.indirect %ptr_g0 : !util.ptr<index> -> index
        %8 = util.global.load.indirect %ptr_g0 : !util.ptr<index> -> index
        scf.yield %8, %7 : index, index
      }
      scf.yield %6#1, %6#0, %ptr_g0, %6#1 : index, index, !util.ptr<index>, index
    }
    case 1 {
      %ptr_g0_0 = util.global.address @g0 : !util.ptr<index>
      scf.yield %1, %1, %ptr_g0_0, %1 : index, index, !util.ptr<index>, index
    }
    default {
      %ptr_g0_0 = util.global.address @g0 : !util.ptr<index>
      %5 = util.global.load.indirect %ptr_g0_0 : !util.ptr<index> -> index
      %idx62 = index.constant 62
      %6 = index.maxs %5, %idx62
      scf.yield %6, %0, %ptr_g0, %1 : index, index, !util.ptr<index>, index
    }
    %3 = util.global.load.indirect %2#2 : !util.ptr<index> -> index
    %4 = index.add %3, %2#0
    util.return %4, %2#3, %2#1 : index, index, index
  }
}
