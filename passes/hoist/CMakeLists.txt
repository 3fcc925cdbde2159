target_sources(AssayPasses PRIVATE
  ConstExprs.cpp
  Hoist.cpp
  HoistPasses.cpp
  Hoister.cpp
  Plan.cpp
  Speculation.cpp)
