R = QQ[a..d]; -- heaps
I = monomialIdeal(b*d, a*c*d, a*b*d)
D = simplicialComplex I
