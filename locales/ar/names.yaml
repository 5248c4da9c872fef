# Given names, under the same keys in every language. The bots' names must differ clearly by ear.
# The others are only offered to players, and suggested as a name in the other script.

male-bots:
  omar: عُمَر
  khaled: خَالِد
  yusuf: يُوسُف
  tariq: طَارِق
  mustafa: مُصْطَفَى
  ibrahim: إِبْرَاهِيم
  bilal: بِلَال
  ziad: زِيَاد
  faisal: فَيْصَل
  hamza: حَمْزَة
  mansour: مَنْصُور
  fahd: فَهْد
  adam: آدَم
  jamal: جَمَال
  walid: وَلِيد
  hisham: هِشَام

female-bots:
  sara: سَارَة
  layla: لَيْلَى
  huda: هُدَى
  maryam: مَرْيَم
  fatima: فَاطِمَة
  zaynab: زَيْنَب
  yasmin: يَاسْمِين
  khadija: خَدِيجَة
  nadia: نَادِيَة
  aisha: عَائِشَة
  hanan: حَنَان
  salwa: سَلْوَى
  jumana: جُمَانَة
  bushra: بُشْرَى
  farida: فَرِيدَة
  shirin: شِيرِين

male:
  muhammad: مُحَمَّد
  ahmed: أَحْمَد
  mahmoud: مَحْمُود
  ali: عَلِيّ
  hassan: حَسَن
  hussein: حُسَيْن
  abdullah: عَبْدُ الله
  abdulrahman: عَبْدُ الرَّحْمَن
  saeed: سَعِيد
  saad: سَعْد
  sami: سَامِي
  samir: سَمِير
  salim: سَلِيم
  saleh: صَالِح
  nasser: نَاصِر
  nabil: نَبِيل
  rashid: رَشِيد
  majed: مَاجِد
  adel: عَادِل
  hani: هَانِي
  yasser: يَاسِر
  osman: عُثْمَان
  suleiman: سُلَيْمَان
  ismail: إِسْمَاعِيل
  anas: أَنَس
  karim: كَرِيم
  musa: مُوسَى
  daniel: دَانْيَال
  david: دَيْفِيد
  john: جُون
  james: جَيْمْس
  michael: مَايْكِل
  george: جُورْج
  peter: بِيتَر
  tom: تُوم
  sam: سَام
  alex: أَلِكْس

female:
  noor: نُور
  nora: نُورَة
  mona: مُنَى
  reem: رِيم
  rania: رَانْيَا
  rana: رَنَا
  lina: لِينَا
  dina: دِينَا
  salma: سَلْمَى
  samira: سَمِيرَة
  amal: أَمَل
  amina: أَمِينَة
  asma: أَسْمَاء
  hind: هِنْد
  hala: هَالَة
  heba: هِبَة
  iman: إِيمَان
  maha: مَهَا
  aya: آيَة
  anna: آنَا
  emma: إِيمَا
  mary: مَارِي
  kate: كَيْت
  julia: جُولْيَا
  sophie: صُوفِي
  emily: إِمِيلِي
