module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {
  func.func @narrow_layout() -> (i64, vector<2x4xindex>) {
    %c4294967301 = arith.constant 4294967301 : index
    %cst = arith.constant dense<-1> : vector<2x4xindex>
    %cst_0 = arith.constant dense<1> : vector<2x4xindex>
    %0 = arith.maxsi %cst, %cst_0 : vector<2x4xindex>
    %1 = vector.broadcast %c4294967301 : index to vector<2x4xindex>
    %2 = arith.ceildivsi %1, %0 : vector<2x4xindex>
    %3 = vector.shuffle %2, %2 [3, 0] : vector<2x4xindex>, vector<2x4xindex>
    %idx1 = index.constant 1
    %4 = vector.from_elements %c4294967301, %c4294967301, %c4294967301, %c4294967301 : vector<4xindex>
    %5 = vector.insert %4, %3 [%idx1] : vector<4xindex> into vector<2x4xindex>
    %6 = vector.broadcast %5 : vector<2x4xindex> to vector<2x2x4xindex>
    %idx1_1 = index.constant 1
    %7 = index.and %c4294967301, %idx1_1
    %idx1_2 = index.constant 1
    %8 = index.and %c4294967301, %idx1_2
    %cst_3 = arith.constant dense<9007199254740992> : vector<4xindex>
    %9 = vector.insert %cst_3, %6 [%7, %8] : vector<4xindex> into vector<2x2x4xindex>
    %10 = vector.extract %9[0] : vector<2x4xindex> from vector<2x2x4xindex>
    %11 = arith.index_cast %c4294967301 : index to i64
    return %11, %10 : i64, vector<2x4xindex>
  }
}
