integer function collatz(start)
  integer :: start, x
  x = start
  collatz = 0
  do while (x > 1 .and. collatz < 100)
    if (mod(x, 2) == 0) then
      x = x / 2
    else
      x = 3 * x + 1
    end if
    collatz = collatz + 1
  end do
end function
