//! An exact solver, adviser and reviewer for the Okey card game of Metin2.
