integer function gcd(a, b)
  integer, value :: a, b
  integer :: t
  do while (b /= 0)
    t = mod(a, b)
    a = b
    b = t
  end do
  gcd = abs(a)
end function
