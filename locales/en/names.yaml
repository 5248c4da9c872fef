# Given names, under the same keys in every language. The bots' names must differ clearly by ear.
# The others are only offered to players, and suggested as a name in the other script.

male-bots:
  omar: Omar
  khaled: Khaled
  yusuf: Yusuf
  tariq: Tariq
  mustafa: Mustafa
  ibrahim: Ibrahim
  bilal: Bilal
  ziad: Ziad
  faisal: Faisal
  hamza: Hamza
  mansour: Mansour
  fahd: Fahd
  adam: Adam
  jamal: Jamal
  walid: Walid
  hisham: Hisham

female-bots:
  sara: Sara
  layla: Layla
  huda: Huda
  maryam: Maryam
  fatima: Fatima
  zaynab: Zaynab
  yasmin: Yasmin
  khadija: Khadija
  nadia: Nadia
  aisha: Aisha
  hanan: Hanan
  salwa: Salwa
  jumana: Jumana
  bushra: Bushra
  farida: Farida
  shirin: Shirin

male:
  muhammad: Muhammad
  ahmed: Ahmed
  mahmoud: Mahmoud
  ali: Ali
  hassan: Hassan
  hussein: Hussein
  abdullah: Abdullah
  abdulrahman: Abdulrahman
  saeed: Saeed
  saad: Saad
  sami: Sami
  samir: Samir
  salim: Salim
  saleh: Saleh
  nasser: Nasser
  nabil: Nabil
  rashid: Rashid
  majed: Majed
  adel: Adel
  hani: Hani
  yasser: Yasser
  osman: Osman
  suleiman: Suleiman
  ismail: Ismail
  anas: Anas
  karim: Karim
  musa: Musa
  daniel: Daniel
  david: David
  john: John
  james: James
  michael: Michael
  george: George
  peter: Peter
  tom: Tom
  sam: Sam
  alex: Alex

female:
  noor: Noor
  nora: Nora
  mona: Mona
  reem: Reem
  rania: Rania
  rana: Rana
  lina: Lina
  dina: Dina
  salma: Salma
  samira: Samira
  amal: Amal
  amina: Amina
  asma: Asma
  hind: Hind
  hala: Hala
  heba: Heba
  iman: Iman
  maha: Maha
  aya: Aya
  anna: Anna
  emma: Emma
  mary: Mary
  kate: Kate
  julia: Julia
  sophie: Sophie
  emily: Emily
