func.func @mean(%a: i8, %b: i8) -> i8 {
  %mean = "average.floor"(%a, %b) : (i8, i8) -> i8
  return %mean : i8
}
