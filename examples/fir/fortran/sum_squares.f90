integer function sum_squares(n, a)
  integer :: n, a(n), i
  sum_squares = 0
  do i = 1, n
    sum_squares = sum_squares + square(a(i))
  end do
contains
  integer function square(x)
    integer :: x
    square = x * x
  end function
end function
