double precision function horner(n, c, x)
  integer :: n, i
  double precision :: c(0:n), x
  horner = c(n)
  do i = n - 1, 0, -1
    horner = horner * x + c(i)
  end do
end function
