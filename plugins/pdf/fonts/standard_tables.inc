// Made by scripts/generate/pdf_fonts.py from Adobe's data: see NOTICE. Do not edit.
constexpr char glyph_list[] =
  ";A=0041;AE=00C6;AEacute=01FC;AEmacron=01E2;AEsmall=F7E6;Aacute=00C1;Aacutesmall=F7E1;Abreve=0102"
  ";Abreveacute=1EAE;Abrevecyrillic=04D0;Abrevedotbelow=1EB6;Abrevegrave=1EB0;Abrevehookabove=1EB2;"
  "Abrevetilde=1EB4;Acaron=01CD;Acircle=24B6;Acircumflex=00C2;Acircumflexacute=1EA4;Acircumflexdotb"
  "elow=1EAC;Acircumflexgrave=1EA6;Acircumflexhookabove=1EA8;Acircumflexsmall=F7E2;Acircumflextilde"
  "=1EAA;Acute=F6C9;Acutesmall=F7B4;Acyrillic=0410;Adblgrave=0200;Adieresis=00C4;Adieresiscyrillic="
  "04D2;Adieresismacron=01DE;Adieresissmall=F7E4;Adotbelow=1EA0;Adotmacron=01E0;Agrave=00C0;Agraves"
  "mall=F7E0;Ahookabove=1EA2;Aiecyrillic=04D4;Ainvertedbreve=0202;Alpha=0391;Alphatonos=0386;Amacro"
  "n=0100;Amonospace=FF21;Aogonek=0104;Aring=00C5;Aringacute=01FA;Aringbelow=1E00;Aringsmall=F7E5;A"
  "small=F761;Atilde=00C3;Atildesmall=F7E3;Aybarmenian=0531;B=0042;Bcircle=24B7;Bdotaccent=1E02;Bdo"
  "tbelow=1E04;Becyrillic=0411;Benarmenian=0532;Beta=0392;Bhook=0181;Blinebelow=1E06;Bmonospace=FF2"
  "2;Brevesmall=F6F4;Bsmall=F762;Btopbar=0182;C=0043;Caarmenian=053E;Cacute=0106;Caron=F6CA;Caronsm"
  "all=F6F5;Ccaron=010C;Ccedilla=00C7;Ccedillaacute=1E08;Ccedillasmall=F7E7;Ccircle=24B8;Ccircumfle"
  "x=0108;Cdot=010A;Cdotaccent=010A;Cedillasmall=F7B8;Chaarmenian=0549;Cheabkhasiancyrillic=04BC;Ch"
  "ecyrillic=0427;Chedescenderabkhasiancyrillic=04BE;Chedescendercyrillic=04B6;Chedieresiscyrillic="
  "04F4;Cheharmenian=0543;Chekhakassiancyrillic=04CB;Cheverticalstrokecyrillic=04B8;Chi=03A7;Chook="
  "0187;Circumflexsmall=F6F6;Cmonospace=FF23;Coarmenian=0551;Csmall=F763;D=0044;DZ=01F1;DZcaron=01C"
  "4;Daarmenian=0534;Dafrican=0189;Dcaron=010E;Dcedilla=1E10;Dcircle=24B9;Dcircumflexbelow=1E12;Dcr"
  "oat=0110;Ddotaccent=1E0A;Ddotbelow=1E0C;Decyrillic=0414;Deicoptic=03EE;Delta=2206;Deltagreek=039"
  "4;Dhook=018A;Dieresis=F6CB;DieresisAcute=F6CC;DieresisGrave=F6CD;Dieresissmall=F7A8;Digammagreek"
  "=03DC;Djecyrillic=0402;Dlinebelow=1E0E;Dmonospace=FF24;Dotaccentsmall=F6F7;Dslash=0110;Dsmall=F7"
  "64;Dtopbar=018B;Dz=01F2;Dzcaron=01C5;Dzeabkhasiancyrillic=04E0;Dzecyrillic=0405;Dzhecyrillic=040"
  "F;E=0045;Eacute=00C9;Eacutesmall=F7E9;Ebreve=0114;Ecaron=011A;Ecedillabreve=1E1C;Echarmenian=053"
  "5;Ecircle=24BA;Ecircumflex=00CA;Ecircumflexacute=1EBE;Ecircumflexbelow=1E18;Ecircumflexdotbelow="
  "1EC6;Ecircumflexgrave=1EC0;Ecircumflexhookabove=1EC2;Ecircumflexsmall=F7EA;Ecircumflextilde=1EC4"
  ";Ecyrillic=0404;Edblgrave=0204;Edieresis=00CB;Edieresissmall=F7EB;Edot=0116;Edotaccent=0116;Edot"
  "below=1EB8;Efcyrillic=0424;Egrave=00C8;Egravesmall=F7E8;Eharmenian=0537;Ehookabove=1EBA;Eightrom"
  "an=2167;Einvertedbreve=0206;Eiotifiedcyrillic=0464;Elcyrillic=041B;Elevenroman=216A;Emacron=0112"
  ";Emacronacute=1E16;Emacrongrave=1E14;Emcyrillic=041C;Emonospace=FF25;Encyrillic=041D;Endescender"
  "cyrillic=04A2;Eng=014A;Enghecyrillic=04A4;Enhookcyrillic=04C7;Eogonek=0118;Eopen=0190;Epsilon=03"
  "95;Epsilontonos=0388;Ercyrillic=0420;Ereversed=018E;Ereversedcyrillic=042D;Escyrillic=0421;Esdes"
  "cendercyrillic=04AA;Esh=01A9;Esmall=F765;Eta=0397;Etarmenian=0538;Etatonos=0389;Eth=00D0;Ethsmal"
  "l=F7F0;Etilde=1EBC;Etildebelow=1E1A;Euro=20AC;Ezh=01B7;Ezhcaron=01EE;Ezhreversed=01B8;F=0046;Fci"
  "rcle=24BB;Fdotaccent=1E1E;Feharmenian=0556;Feicoptic=03E4;Fhook=0191;Fitacyrillic=0472;Fiveroman"
  "=2164;Fmonospace=FF26;Fourroman=2163;Fsmall=F766;G=0047;GBsquare=3387;Gacute=01F4;Gamma=0393;Gam"
  "maafrican=0194;Gangiacoptic=03EA;Gbreve=011E;Gcaron=01E6;Gcedilla=0122;Gcircle=24BC;Gcircumflex="
  "011C;Gcommaaccent=0122;Gdot=0120;Gdotaccent=0120;Gecyrillic=0413;Germandbls=00530053;Ghadarmenia"
  "n=0542;Ghemiddlehookcyrillic=0494;Ghestrokecyrillic=0492;Gheupturncyrillic=0490;Ghook=0193;Gimar"
  "menian=0533;Gjecyrillic=0403;Gmacron=1E20;Gmonospace=FF27;Grave=F6CE;Gravesmall=F760;Gsmall=F767"
  ";Gsmallhook=029B;Gstroke=01E4;H=0048;H18533=25CF;H18543=25AA;H18551=25AB;H22073=25A1;HPsquare=33"
  "CB;Haabkhasiancyrillic=04A8;Hadescendercyrillic=04B2;Hardsigncyrillic=042A;Hbar=0126;Hbrevebelow"
  "=1E2A;Hcedilla=1E28;Hcircle=24BD;Hcircumflex=0124;Hdieresis=1E26;Hdotaccent=1E22;Hdotbelow=1E24;"
  "Hmonospace=FF28;Hoarmenian=0540;Horicoptic=03E8;Hsmall=F768;Hungarumlaut=F6CF;Hungarumlautsmall="
  "F6F8;Hzsquare=3390;I=0049;IAcyrillic=042F;IJ=0132;IUcyrillic=042E;Iacute=00CD;Iacutesmall=F7ED;I"
  "breve=012C;Icaron=01CF;Icircle=24BE;Icircumflex=00CE;Icircumflexsmall=F7EE;Icyrillic=0406;Idblgr"
  "ave=0208;Idieresis=00CF;Idieresisacute=1E2E;Idieresiscyrillic=04E4;Idieresissmall=F7EF;Idot=0130"
  ";Idotaccent=0130;Idotbelow=1ECA;Iebrevecyrillic=04D6;Iecyrillic=0415;Ifractur=2111;Ifraktur=2111"
  ";Igrave=00CC;Igravesmall=F7EC;Ihookabove=1EC8;Iicyrillic=0418;Iinvertedbreve=020A;Iishortcyrilli"
  "c=0419;Imacron=012A;Imacroncyrillic=04E2;Imonospace=FF29;Iniarmenian=053B;Iocyrillic=0401;Iogone"
  "k=012E;Iota=0399;Iotaafrican=0196;Iotadieresis=03AA;Iotatonos=038A;Ismall=F769;Istroke=0197;Itil"
  "de=0128;Itildebelow=1E2C;Izhitsacyrillic=0474;Izhitsadblgravecyrillic=0476;J=004A;Jaarmenian=054"
  "1;Jcircle=24BF;Jcircumflex=0134;Jecyrillic=0408;Jheharmenian=054B;Jmonospace=FF2A;Jsmall=F76A;K="
  "004B;KBsquare=3385;KKsquare=33CD;Kabashkircyrillic=04A0;Kacute=1E30;Kacyrillic=041A;Kadescenderc"
  "yrillic=049A;Kahookcyrillic=04C3;Kappa=039A;Kastrokecyrillic=049E;Kaverticalstrokecyrillic=049C;"
  "Kcaron=01E8;Kcedilla=0136;Kcircle=24C0;Kcommaaccent=0136;Kdotbelow=1E32;Keharmenian=0554;Kenarme"
  "nian=053F;Khacyrillic=0425;Kheicoptic=03E6;Khook=0198;Kjecyrillic=040C;Klinebelow=1E34;Kmonospac"
  "e=FF2B;Koppacyrillic=0480;Koppagreek=03DE;Ksicyrillic=046E;Ksmall=F76B;L=004C;LJ=01C7;LL=F6BF;La"
  "cute=0139;Lambda=039B;Lcaron=013D;Lcedilla=013B;Lcircle=24C1;Lcircumflexbelow=1E3C;Lcommaaccent="
  "013B;Ldot=013F;Ldotaccent=013F;Ldotbelow=1E36;Ldotbelowmacron=1E38;Liwnarmenian=053C;Lj=01C8;Lje"
  "cyrillic=0409;Llinebelow=1E3A;Lmonospace=FF2C;Lslash=0141;Lslashsmall=F6F9;Lsmall=F76C;M=004D;MB"
  "square=3386;Macron=F6D0;Macronsmall=F7AF;Macute=1E3E;Mcircle=24C2;Mdotaccent=1E40;Mdotbelow=1E42"
  ";Menarmenian=0544;Mmonospace=FF2D;Msmall=F76D;Mturned=019C;Mu=039C;N=004E;NJ=01CA;Nacute=0143;Nc"
  "aron=0147;Ncedilla=0145;Ncircle=24C3;Ncircumflexbelow=1E4A;Ncommaaccent=0145;Ndotaccent=1E44;Ndo"
  "tbelow=1E46;Ng=014A;Nhookleft=019D;Nineroman=2168;Nj=01CB;Njecyrillic=040A;Nlinebelow=1E48;Nmono"
  "space=FF2E;Nowarmenian=0546;Nsmall=F76E;Ntilde=00D1;Ntildesmall=F7F1;Nu=039D;O=004F;OE=0152;OEsm"
  "all=F6FA;Oacute=00D3;Oacutesmall=F7F3;Obarredcyrillic=04E8;Obarreddieresiscyrillic=04EA;Obreve=0"
  "14E;Ocaron=01D1;Ocenteredtilde=019F;Ocircle=24C4;Ocircumflex=00D4;Ocircumflexacute=1ED0;Ocircumf"
  "lexdotbelow=1ED8;Ocircumflexgrave=1ED2;Ocircumflexhookabove=1ED4;Ocircumflexsmall=F7F4;Ocircumfl"
  "extilde=1ED6;Ocyrillic=041E;Odblacute=0150;Odblgrave=020C;Odieresis=00D6;Odieresiscyrillic=04E6;"
  "Odieresissmall=F7F6;Odotbelow=1ECC;Ogoneksmall=F6FB;Ograve=00D2;Ogravesmall=F7F2;Oharmenian=0555"
  ";Ohm=2126;Ohookabove=1ECE;Ohorn=01A0;Ohornacute=1EDA;Ohorndotbelow=1EE2;Ohorngrave=1EDC;Ohornhoo"
  "kabove=1EDE;Ohorntilde=1EE0;Ohungarumlaut=0150;Oi=01A2;Oinvertedbreve=020E;Omacron=014C;Omacrona"
  "cute=1E52;Omacrongrave=1E50;Omega=2126;Omegacyrillic=0460;Omegagreek=03A9;Omegaroundcyrillic=047"
  "A;Omegatitlocyrillic=047C;Omegatonos=038F;Omicron=039F;Omicrontonos=038C;Omonospace=FF2F;Oneroma"
  "n=2160;Oogonek=01EA;Oogonekmacron=01EC;Oopen=0186;Oslash=00D8;Oslashacute=01FE;Oslashsmall=F7F8;"
  "Osmall=F76F;Ostrokeacute=01FE;Otcyrillic=047E;Otilde=00D5;Otildeacute=1E4C;Otildedieresis=1E4E;O"
  "tildesmall=F7F5;P=0050;Pacute=1E54;Pcircle=24C5;Pdotaccent=1E56;Pecyrillic=041F;Peharmenian=054A"
  ";Pemiddlehookcyrillic=04A6;Phi=03A6;Phook=01A4;Pi=03A0;Piwrarmenian=0553;Pmonospace=FF30;Psi=03A"
  "8;Psicyrillic=0470;Psmall=F770;Q=0051;Qcircle=24C6;Qmonospace=FF31;Qsmall=F771;R=0052;Raarmenian"
  "=054C;Racute=0154;Rcaron=0158;Rcedilla=0156;Rcircle=24C7;Rcommaaccent=0156;Rdblgrave=0210;Rdotac"
  "cent=1E58;Rdotbelow=1E5A;Rdotbelowmacron=1E5C;Reharmenian=0550;Rfractur=211C;Rfraktur=211C;Rho=0"
  "3A1;Ringsmall=F6FC;Rinvertedbreve=0212;Rlinebelow=1E5E;Rmonospace=FF32;Rsmall=F772;Rsmallinverte"
  "d=0281;Rsmallinvertedsuperior=02B6;S=0053;SF010000=250C;SF020000=2514;SF030000=2510;SF040000=251"
  "8;SF050000=253C;SF060000=252C;SF070000=2534;SF080000=251C;SF090000=2524;SF100000=2500;SF110000=2"
  "502;SF190000=2561;SF200000=2562;SF210000=2556;SF220000=2555;SF230000=2563;SF240000=2551;SF250000"
  "=2557;SF260000=255D;SF270000=255C;SF280000=255B;SF360000=255E;SF370000=255F;SF380000=255A;SF3900"
  "00=2554;SF400000=2569;SF410000=2566;SF420000=2560;SF430000=2550;SF440000=256C;SF450000=2567;SF46"
  "0000=2568;SF470000=2564;SF480000=2565;SF490000=2559;SF500000=2558;SF510000=2552;SF520000=2553;SF"
  "530000=256B;SF540000=256A;Sacute=015A;Sacutedotaccent=1E64;Sampigreek=03E0;Scaron=0160;Scarondot"
  "accent=1E66;Scaronsmall=F6FD;Scedilla=015E;Schwa=018F;Schwacyrillic=04D8;Schwadieresiscyrillic=0"
  "4DA;Scircle=24C8;Scircumflex=015C;Scommaaccent=0218;Sdotaccent=1E60;Sdotbelow=1E62;Sdotbelowdota"
  "ccent=1E68;Seharmenian=054D;Sevenroman=2166;Shaarmenian=0547;Shacyrillic=0428;Shchacyrillic=0429"
  ";Sheicoptic=03E2;Shhacyrillic=04BA;Shimacoptic=03EC;Sigma=03A3;Sixroman=2165;Smonospace=FF33;Sof"
  "tsigncyrillic=042C;Ssmall=F773;Stigmagreek=03DA;T=0054;Tau=03A4;Tbar=0166;Tcaron=0164;Tcedilla=0"
  "162;Tcircle=24C9;Tcircumflexbelow=1E70;Tcommaaccent=0162;Tdotaccent=1E6A;Tdotbelow=1E6C;Tecyrill"
  "ic=0422;Tedescendercyrillic=04AC;Tenroman=2169;Tetsecyrillic=04B4;Theta=0398;Thook=01AC;Thorn=00"
  "DE;Thornsmall=F7FE;Threeroman=2162;Tildesmall=F6FE;Tiwnarmenian=054F;Tlinebelow=1E6E;Tmonospace="
  "FF34;Toarmenian=0539;Tonefive=01BC;Tonesix=0184;Tonetwo=01A7;Tretroflexhook=01AE;Tsecyrillic=042"
  "6;Tshecyrillic=040B;Tsmall=F774;Twelveroman=216B;Tworoman=2161;U=0055;Uacute=00DA;Uacutesmall=F7"
  "FA;Ubreve=016C;Ucaron=01D3;Ucircle=24CA;Ucircumflex=00DB;Ucircumflexbelow=1E76;Ucircumflexsmall="
  "F7FB;Ucyrillic=0423;Udblacute=0170;Udblgrave=0214;Udieresis=00DC;Udieresisacute=01D7;Udieresisbe"
  "low=1E72;Udieresiscaron=01D9;Udieresiscyrillic=04F0;Udieresisgrave=01DB;Udieresismacron=01D5;Udi"
  "eresissmall=F7FC;Udotbelow=1EE4;Ugrave=00D9;Ugravesmall=F7F9;Uhookabove=1EE6;Uhorn=01AF;Uhornacu"
  "te=1EE8;Uhorndotbelow=1EF0;Uhorngrave=1EEA;Uhornhookabove=1EEC;Uhorntilde=1EEE;Uhungarumlaut=017"
  "0;Uhungarumlautcyrillic=04F2;Uinvertedbreve=0216;Ukcyrillic=0478;Umacron=016A;Umacroncyrillic=04"
  "EE;Umacrondieresis=1E7A;Umonospace=FF35;Uogonek=0172;Upsilon=03A5;Upsilon1=03D2;Upsilonacutehook"
  "symbolgreek=03D3;Upsilonafrican=01B1;Upsilondieresis=03AB;Upsilondieresishooksymbolgreek=03D4;Up"
  "silonhooksymbol=03D2;Upsilontonos=038E;Uring=016E;Ushortcyrillic=040E;Usmall=F775;Ustraightcyril"
  "lic=04AE;Ustraightstrokecyrillic=04B0;Utilde=0168;Utildeacute=1E78;Utildebelow=1E74;V=0056;Vcirc"
  "le=24CB;Vdotbelow=1E7E;Vecyrillic=0412;Vewarmenian=054E;Vhook=01B2;Vmonospace=FF36;Voarmenian=05"
  "48;Vsmall=F776;Vtilde=1E7C;W=0057;Wacute=1E82;Wcircle=24CC;Wcircumflex=0174;Wdieresis=1E84;Wdota"
  "ccent=1E86;Wdotbelow=1E88;Wgrave=1E80;Wmonospace=FF37;Wsmall=F777;X=0058;Xcircle=24CD;Xdieresis="
  "1E8C;Xdotaccent=1E8A;Xeharmenian=053D;Xi=039E;Xmonospace=FF38;Xsmall=F778;Y=0059;Yacute=00DD;Yac"
  "utesmall=F7FD;Yatcyrillic=0462;Ycircle=24CE;Ycircumflex=0176;Ydieresis=0178;Ydieresissmall=F7FF;"
  "Ydotaccent=1E8E;Ydotbelow=1EF4;Yericyrillic=042B;Yerudieresiscyrillic=04F8;Ygrave=1EF2;Yhook=01B"
  "3;Yhookabove=1EF6;Yiarmenian=0545;Yicyrillic=0407;Yiwnarmenian=0552;Ymonospace=FF39;Ysmall=F779;"
  "Ytilde=1EF8;Yusbigcyrillic=046A;Yusbigiotifiedcyrillic=046C;Yuslittlecyrillic=0466;Yuslittleioti"
  "fiedcyrillic=0468;Z=005A;Zaarmenian=0536;Zacute=0179;Zcaron=017D;Zcaronsmall=F6FF;Zcircle=24CF;Z"
  "circumflex=1E90;Zdot=017B;Zdotaccent=017B;Zdotbelow=1E92;Zecyrillic=0417;Zedescendercyrillic=049"
  "8;Zedieresiscyrillic=04DE;Zeta=0396;Zhearmenian=053A;Zhebrevecyrillic=04C1;Zhecyrillic=0416;Zhed"
  "escendercyrillic=0496;Zhedieresiscyrillic=04DC;Zlinebelow=1E94;Zmonospace=FF3A;Zsmall=F77A;Zstro"
  "ke=01B5;a=0061;aabengali=0986;aacute=00E1;aadeva=0906;aagujarati=0A86;aagurmukhi=0A06;aamatragur"
  "mukhi=0A3E;aarusquare=3303;aavowelsignbengali=09BE;aavowelsigndeva=093E;aavowelsigngujarati=0ABE"
  ";abbreviationmarkarmenian=055F;abbreviationsigndeva=0970;abengali=0985;abopomofo=311A;abreve=010"
  "3;abreveacute=1EAF;abrevecyrillic=04D1;abrevedotbelow=1EB7;abrevegrave=1EB1;abrevehookabove=1EB3"
  ";abrevetilde=1EB5;acaron=01CE;acircle=24D0;acircumflex=00E2;acircumflexacute=1EA5;acircumflexdot"
  "below=1EAD;acircumflexgrave=1EA7;acircumflexhookabove=1EA9;acircumflextilde=1EAB;acute=00B4;acut"
  "ebelowcmb=0317;acutecmb=0301;acutecomb=0301;acutedeva=0954;acutelowmod=02CF;acutetonecmb=0341;ac"
  "yrillic=0430;adblgrave=0201;addakgurmukhi=0A71;adeva=0905;adieresis=00E4;adieresiscyrillic=04D3;"
  "adieresismacron=01DF;adotbelow=1EA1;adotmacron=01E1;ae=00E6;aeacute=01FD;aekorean=3150;aemacron="
  "01E3;afii00208=2015;afii08941=20A4;afii10017=0410;afii10018=0411;afii10019=0412;afii10020=0413;a"
  "fii10021=0414;afii10022=0415;afii10023=0401;afii10024=0416;afii10025=0417;afii10026=0418;afii100"
  "27=0419;afii10028=041A;afii10029=041B;afii10030=041C;afii10031=041D;afii10032=041E;afii10033=041"
  "F;afii10034=0420;afii10035=0421;afii10036=0422;afii10037=0423;afii10038=0424;afii10039=0425;afii"
  "10040=0426;afii10041=0427;afii10042=0428;afii10043=0429;afii10044=042A;afii10045=042B;afii10046="
  "042C;afii10047=042D;afii10048=042E;afii10049=042F;afii10050=0490;afii10051=0402;afii10052=0403;a"
  "fii10053=0404;afii10054=0405;afii10055=0406;afii10056=0407;afii10057=0408;afii10058=0409;afii100"
  "59=040A;afii10060=040B;afii10061=040C;afii10062=040E;afii10063=F6C4;afii10064=F6C5;afii10065=043"
  "0;afii10066=0431;afii10067=0432;afii10068=0433;afii10069=0434;afii10070=0435;afii10071=0451;afii"
  "10072=0436;afii10073=0437;afii10074=0438;afii10075=0439;afii10076=043A;afii10077=043B;afii10078="
  "043C;afii10079=043D;afii10080=043E;afii10081=043F;afii10082=0440;afii10083=0441;afii10084=0442;a"
  "fii10085=0443;afii10086=0444;afii10087=0445;afii10088=0446;afii10089=0447;afii10090=0448;afii100"
  "91=0449;afii10092=044A;afii10093=044B;afii10094=044C;afii10095=044D;afii10096=044E;afii10097=044"
  "F;afii10098=0491;afii10099=0452;afii10100=0453;afii10101=0454;afii10102=0455;afii10103=0456;afii"
  "10104=0457;afii10105=0458;afii10106=0459;afii10107=045A;afii10108=045B;afii10109=045C;afii10110="
  "045E;afii10145=040F;afii10146=0462;afii10147=0472;afii10148=0474;afii10192=F6C6;afii10193=045F;a"
  "fii10194=0463;afii10195=0473;afii10196=0475;afii10831=F6C7;afii10832=F6C8;afii10846=04D9;afii299"
  "=200E;afii300=200F;afii301=200D;afii57381=066A;afii57388=060C;afii57392=0660;afii57393=0661;afii"
  "57394=0662;afii57395=0663;afii57396=0664;afii57397=0665;afii57398=0666;afii57399=0667;afii57400="
  "0668;afii57401=0669;afii57403=061B;afii57407=061F;afii57409=0621;afii57410=0622;afii57411=0623;a"
  "fii57412=0624;afii57413=0625;afii57414=0626;afii57415=0627;afii57416=0628;afii57417=0629;afii574"
  "18=062A;afii57419=062B;afii57420=062C;afii57421=062D;afii57422=062E;afii57423=062F;afii57424=063"
  "0;afii57425=0631;afii57426=0632;afii57427=0633;afii57428=0634;afii57429=0635;afii57430=0636;afii"
  "57431=0637;afii57432=0638;afii57433=0639;afii57434=063A;afii57440=0640;afii57441=0641;afii57442="
  "0642;afii57443=0643;afii57444=0644;afii57445=0645;afii57446=0646;afii57448=0648;afii57449=0649;a"
  "fii57450=064A;afii57451=064B;afii57452=064C;afii57453=064D;afii57454=064E;afii57455=064F;afii574"
  "56=0650;afii57457=0651;afii57458=0652;afii57470=0647;afii57505=06A4;afii57506=067E;afii57507=068"
  "6;afii57508=0698;afii57509=06AF;afii57511=0679;afii57512=0688;afii57513=0691;afii57514=06BA;afii"
  "57519=06D2;afii57534=06D5;afii57636=20AA;afii57645=05BE;afii57658=05C3;afii57664=05D0;afii57665="
  "05D1;afii57666=05D2;afii57667=05D3;afii57668=05D4;afii57669=05D5;afii57670=05D6;afii57671=05D7;a"
  "fii57672=05D8;afii57673=05D9;afii57674=05DA;afii57675=05DB;afii57676=05DC;afii57677=05DD;afii576"
  "78=05DE;afii57679=05DF;afii57680=05E0;afii57681=05E1;afii57682=05E2;afii57683=05E3;afii57684=05E"
  "4;afii57685=05E5;afii57686=05E6;afii57687=05E7;afii57688=05E8;afii57689=05E9;afii57690=05EA;afii"
  "57694=FB2A;afii57695=FB2B;afii57700=FB4B;afii57705=FB1F;afii57716=05F0;afii57717=05F1;afii57718="
  "05F2;afii57723=FB35;afii57793=05B4;afii57794=05B5;afii57795=05B6;afii57796=05BB;afii57797=05B8;a"
  "fii57798=05B7;afii57799=05B0;afii57800=05B2;afii57801=05B1;afii57802=05B3;afii57803=05C2;afii578"
  "04=05C1;afii57806=05B9;afii57807=05BC;afii57839=05BD;afii57841=05BF;afii57842=05C0;afii57929=02B"
  "C;afii61248=2105;afii61289=2113;afii61352=2116;afii61573=202C;afii61574=202D;afii61575=202E;afii"
  "61664=200C;afii63167=066D;afii64937=02BD;agrave=00E0;agujarati=0A85;agurmukhi=0A05;ahiragana=304"
  "2;ahookabove=1EA3;aibengali=0990;aibopomofo=311E;aideva=0910;aiecyrillic=04D5;aigujarati=0A90;ai"
  "gurmukhi=0A10;aimatragurmukhi=0A48;ainarabic=0639;ainfinalarabic=FECA;aininitialarabic=FECB;ainm"
  "edialarabic=FECC;ainvertedbreve=0203;aivowelsignbengali=09C8;aivowelsigndeva=0948;aivowelsignguj"
  "arati=0AC8;akatakana=30A2;akatakanahalfwidth=FF71;akorean=314F;alef=05D0;alefarabic=0627;alefdag"
  "eshhebrew=FB30;aleffinalarabic=FE8E;alefhamzaabovearabic=0623;alefhamzaabovefinalarabic=FE84;ale"
  "fhamzabelowarabic=0625;alefhamzabelowfinalarabic=FE88;alefhebrew=05D0;aleflamedhebrew=FB4F;alefm"
  "addaabovearabic=0622;alefmaddaabovefinalarabic=FE82;alefmaksuraarabic=0649;alefmaksurafinalarabi"
  "c=FEF0;alefmaksurainitialarabic=FEF3;alefmaksuramedialarabic=FEF4;alefpatahhebrew=FB2E;alefqamat"
  "shebrew=FB2F;aleph=2135;allequal=224C;alpha=03B1;alphatonos=03AC;amacron=0101;amonospace=FF41;am"
  "persand=0026;ampersandmonospace=FF06;ampersandsmall=F726;amsquare=33C2;anbopomofo=3122;angbopomo"
  "fo=3124;angbracketleft=27E8;angbracketright=27E9;angkhankhuthai=0E5A;angle=2220;anglebracketleft"
  "=3008;anglebracketleftvertical=FE3F;anglebracketright=3009;anglebracketrightvertical=FE40;anglel"
  "eft=2329;angleright=232A;angstrom=212B;anoteleia=0387;anudattadeva=0952;anusvarabengali=0982;anu"
  "svaradeva=0902;anusvaragujarati=0A82;aogonek=0105;apaatosquare=3300;aparen=249C;apostrophearmeni"
  "an=055A;apostrophemod=02BC;apple=F8FF;approaches=2250;approxequal=2248;approxequalorimage=2252;a"
  "pproximatelyequal=2245;araeaekorean=318E;araeakorean=318D;arc=2312;arighthalfring=1E9A;aring=00E"
  "5;aringacute=01FB;aringbelow=1E01;arrowboth=2194;arrowbothv=2195;arrowdashdown=21E3;arrowdashlef"
  "t=21E0;arrowdashright=21E2;arrowdashup=21E1;arrowdblboth=21D4;arrowdblbothv=21D5;arrowdbldown=21"
  "D3;arrowdblleft=21D0;arrowdblright=21D2;arrowdblup=21D1;arrowdown=2193;arrowdownleft=2199;arrowd"
  "ownright=2198;arrowdownwhite=21E9;arrowheaddownmod=02C5;arrowheadleftmod=02C2;arrowheadrightmod="
  "02C3;arrowheadupmod=02C4;arrowhookleft=21AA;arrowhookright=21A9;arrowhorizex=F8E7;arrowleft=2190"
  ";arrowleftbothalf=21BD;arrowleftdbl=21D0;arrowleftdblstroke=21CD;arrowleftoverright=21C6;arrowle"
  "fttophalf=21BC;arrowleftwhite=21E6;arrownortheast=2197;arrownorthwest=2196;arrowright=2192;arrow"
  "rightbothalf=21C1;arrowrightdblstroke=21CF;arrowrightheavy=279E;arrowrightoverleft=21C4;arrowrig"
  "httophalf=21C0;arrowrightwhite=21E8;arrowsoutheast=2198;arrowsouthwest=2199;arrowtableft=21E4;ar"
  "rowtabright=21E5;arrowup=2191;arrowupdn=2195;arrowupdnbse=21A8;arrowupdownbase=21A8;arrowupleft="
  "2196;arrowupleftofdown=21C5;arrowupright=2197;arrowupwhite=21E7;arrowvertex=23D0;asciicircum=005"
  "E;asciicircummonospace=FF3E;asciitilde=007E;asciitildemonospace=FF5E;ascript=0251;ascriptturned="
  "0252;asmallhiragana=3041;asmallkatakana=30A1;asmallkatakanahalfwidth=FF67;asterisk=002A;asterisk"
  "altonearabic=066D;asteriskarabic=066D;asteriskcentered=2217;asteriskmath=2217;asteriskmonospace="
  "FF0A;asterisksmall=FE61;asterism=2042;asuperior=F6E9;asymptoticallyequal=2243;at=0040;atilde=00E"
  "3;atmonospace=FF20;atsmall=FE6B;aturned=0250;aubengali=0994;aubopomofo=3120;audeva=0914;augujara"
  "ti=0A94;augurmukhi=0A14;aulengthmarkbengali=09D7;aumatragurmukhi=0A4C;auvowelsignbengali=09CC;au"
  "vowelsigndeva=094C;auvowelsigngujarati=0ACC;avagrahadeva=093D;aybarmenian=0561;ayin=05E2;ayinalt"
  "onehebrew=FB20;ayinhebrew=05E2;b=0062;babengali=09AC;backslash=005C;backslashmonospace=FF3C;bade"
  "va=092C;bagujarati=0AAC;bagurmukhi=0A2C;bahiragana=3070;bahtthai=0E3F;bakatakana=30D0;bar=007C;b"
  "ardbl=2225;barmonospace=FF5C;bbopomofo=3105;bcircle=24D1;bdotaccent=1E03;bdotbelow=1E05;beamedsi"
  "xteenthnotes=266C;because=2235;becyrillic=0431;beharabic=0628;behfinalarabic=FE90;behinitialarab"
  "ic=FE91;behiragana=3079;behmedialarabic=FE92;behmeeminitialarabic=FC9F;behmeemisolatedarabic=FC0"
  "8;behnoonfinalarabic=FC6D;bekatakana=30D9;benarmenian=0562;bet=05D1;beta=03B2;betasymbolgreek=03"
  "D0;betdagesh=FB31;betdageshhebrew=FB31;bethebrew=05D1;betrafehebrew=FB4C;bhabengali=09AD;bhadeva"
  "=092D;bhagujarati=0AAD;bhagurmukhi=0A2D;bhook=0253;bihiragana=3073;bikatakana=30D3;bilabialclick"
  "=0298;bindigurmukhi=0A02;birusquare=3331;blackcircle=25CF;blackdiamond=25C6;blackdownpointingtri"
  "angle=25BC;blackleftpointingpointer=25C4;blackleftpointingtriangle=25C0;blacklenticularbracketle"
  "ft=3010;blacklenticularbracketleftvertical=FE3B;blacklenticularbracketright=3011;blacklenticular"
  "bracketrightvertical=FE3C;blacklowerlefttriangle=25E3;blacklowerrighttriangle=25E2;blackrectangl"
  "e=25AC;blackrightpointingpointer=25BA;blackrightpointingtriangle=25B6;blacksmallsquare=25AA;blac"
  "ksmilingface=263B;blacksquare=25A0;blackstar=2605;blackupperlefttriangle=25E4;blackupperrighttri"
  "angle=25E5;blackuppointingsmalltriangle=25B4;blackuppointingtriangle=25B2;blank=2423;blinebelow="
  "1E07;block=2588;bmonospace=FF42;bobaimaithai=0E1A;bohiragana=307C;bokatakana=30DC;bparen=249D;bq"
  "square=33C3;braceex=23AA;bracehtipdownleft=23DE;bracehtipdownright=23DE;bracehtipupleft=23DF;bra"
  "cehtipupright=23DF;braceleft=007B;braceleftbt=23A9;braceleftmid=23A8;braceleftmonospace=FF5B;bra"
  "celeftsmall=FE5B;bracelefttp=23A7;braceleftvertical=FE37;braceright=007D;bracerightbt=23AD;brace"
  "rightmid=23AC;bracerightmonospace=FF5D;bracerightsmall=FE5C;bracerighttp=23AB;bracerightvertical"
  "=FE38;bracketleft=005B;bracketleftbt=23A3;bracketleftex=23A2;bracketleftmonospace=FF3B;bracketle"
  "fttp=23A1;bracketright=005D;bracketrightbt=23A6;bracketrightex=23A5;bracketrightmonospace=FF3D;b"
  "racketrighttp=23A4;breve=02D8;brevebelowcmb=032E;brevecmb=0306;breveinvertedbelowcmb=032F;brevei"
  "nvertedcmb=0311;breveinverteddoublecmb=0361;bridgebelowcmb=032A;bridgeinvertedbelowcmb=033A;brok"
  "enbar=00A6;bstroke=0180;bsuperior=F6EA;btopbar=0183;buhiragana=3076;bukatakana=30D6;bullet=2022;"
  "bulletinverse=25D8;bulletoperator=2219;bullseye=25CE;c=0063;caarmenian=056E;cabengali=099A;cacut"
  "e=0107;cadeva=091A;cagujarati=0A9A;cagurmukhi=0A1A;calsquare=3388;candrabindubengali=0981;candra"
  "binducmb=0310;candrabindudeva=0901;candrabindugujarati=0A81;capslock=21EA;careof=2105;caron=02C7"
  ";caronbelowcmb=032C;caroncmb=030C;carriagereturn=21B5;cbopomofo=3118;ccaron=010D;ccedilla=00E7;c"
  "cedillaacute=1E09;ccircle=24D2;ccircumflex=0109;ccurl=0255;cdot=010B;cdotaccent=010B;cdsquare=33"
  "C5;cedilla=00B8;cedillacmb=0327;ceilingleft=2308;ceilingright=2309;cent=00A2;centigrade=2103;cen"
  "tinferior=F6DF;centmonospace=FFE0;centoldstyle=F7A2;centsuperior=F6E0;chaarmenian=0579;chabengal"
  "i=099B;chadeva=091B;chagujarati=0A9B;chagurmukhi=0A1B;chbopomofo=3114;cheabkhasiancyrillic=04BD;"
  "check=2713;checkmark=2713;checyrillic=0447;chedescenderabkhasiancyrillic=04BF;chedescendercyrill"
  "ic=04B7;chedieresiscyrillic=04F5;cheharmenian=0573;chekhakassiancyrillic=04CC;cheverticalstrokec"
  "yrillic=04B9;chi=03C7;chieuchacirclekorean=3277;chieuchaparenkorean=3217;chieuchcirclekorean=326"
  "9;chieuchkorean=314A;chieuchparenkorean=3209;chochangthai=0E0A;chochanthai=0E08;chochingthai=0E0"
  "9;chochoethai=0E0C;chook=0188;cieucacirclekorean=3276;cieucaparenkorean=3216;cieuccirclekorean=3"
  "268;cieuckorean=3148;cieucparenkorean=3208;cieucuparenkorean=321C;circle=25CB;circlecopyrt=25CB;"
  "circledivide=2298;circledot=2299;circleminus=2296;circlemultiply=2297;circleot=2299;circleplus=2"
  "295;circlepostalmark=3036;circlewithlefthalfblack=25D0;circlewithrighthalfblack=25D1;circumflex="
  "02C6;circumflexbelowcmb=032D;circumflexcmb=0302;clear=2327;clickalveolar=01C2;clickdental=01C0;c"
  "licklateral=01C1;clickretroflex=01C3;club=2663;clubsuitblack=2663;clubsuitwhite=2667;cmcubedsqua"
  "re=33A4;cmonospace=FF43;cmsquaredsquare=33A0;coarmenian=0581;colon=003A;colonmonetary=20A1;colon"
  "monospace=FF1A;colonsign=20A1;colonsmall=FE55;colontriangularhalfmod=02D1;colontriangularmod=02D"
  "0;comma=002C;commaabovecmb=0313;commaaboverightcmb=0315;commaaccent=F6C3;commaarabic=060C;commaa"
  "rmenian=055D;commainferior=F6E1;commamonospace=FF0C;commareversedabovecmb=0314;commareversedmod="
  "02BD;commasmall=FE50;commasuperior=F6E2;commaturnedabovecmb=0312;commaturnedmod=02BB;compass=263"
  "C;complement=2201;congruent=2245;contintegral=222E;contourintegral=222E;control=2303;controlACK="
  "0006;controlBEL=0007;controlBS=0008;controlCAN=0018;controlCR=000D;controlDC1=0011;controlDC2=00"
  "12;controlDC3=0013;controlDC4=0014;controlDEL=007F;controlDLE=0010;controlEM=0019;controlENQ=000"
  "5;controlEOT=0004;controlESC=001B;controlETB=0017;controlETX=0003;controlFF=000C;controlFS=001C;"
  "controlGS=001D;controlHT=0009;controlLF=000A;controlNAK=0015;controlRS=001E;controlSI=000F;contr"
  "olSO=000E;controlSOT=0002;controlSTX=0001;controlSUB=001A;controlSYN=0016;controlUS=001F;control"
  "VT=000B;coproduct=2210;copyright=00A9;copyrightsans=00A9;copyrightserif=00A9;cornerbracketleft=3"
  "00C;cornerbracketlefthalfwidth=FF62;cornerbracketleftvertical=FE41;cornerbracketright=300D;corne"
  "rbracketrighthalfwidth=FF63;cornerbracketrightvertical=FE42;corporationsquare=337F;cosquare=33C7"
  ";coverkgsquare=33C6;cparen=249E;cruzeiro=20A2;cstretched=0297;curlyand=22CF;curlyor=22CE;currenc"
  "y=00A4;cwm=200C;cyrBreve=F6D1;cyrFlex=F6D2;cyrbreve=F6D4;cyrflex=F6D5;d=0064;daarmenian=0564;dab"
  "engali=09A6;dadarabic=0636;dadeva=0926;dadfinalarabic=FEBE;dadinitialarabic=FEBF;dadmedialarabic"
  "=FEC0;dagesh=05BC;dageshhebrew=05BC;dagger=2020;daggerdbl=2021;dagujarati=0AA6;dagurmukhi=0A26;d"
  "ahiragana=3060;dakatakana=30C0;dalarabic=062F;dalet=05D3;daletdagesh=FB33;daletdageshhebrew=FB33"
  ";dalethatafpatah=05D305B2;dalethatafpatahhebrew=05D305B2;dalethatafsegol=05D305B1;dalethatafsego"
  "lhebrew=05D305B1;dalethebrew=05D3;dalethiriq=05D305B4;dalethiriqhebrew=05D305B4;daletholam=05D30"
  "5B9;daletholamhebrew=05D305B9;daletpatah=05D305B7;daletpatahhebrew=05D305B7;daletqamats=05D305B8"
  ";daletqamatshebrew=05D305B8;daletqubuts=05D305BB;daletqubutshebrew=05D305BB;daletsegol=05D305B6;"
  "daletsegolhebrew=05D305B6;daletsheva=05D305B0;daletshevahebrew=05D305B0;dalettsere=05D305B5;dale"
  "ttserehebrew=05D305B5;dalfinalarabic=FEAA;dammaarabic=064F;dammalowarabic=064F;dammatanaltoneara"
  "bic=064C;dammatanarabic=064C;danda=0964;dargahebrew=05A7;dargalefthebrew=05A7;dasiapneumatacyril"
  "liccmb=0485;dblGrave=F6D3;dblanglebracketleft=300A;dblanglebracketleftvertical=FE3D;dblanglebrac"
  "ketright=300B;dblanglebracketrightvertical=FE3E;dblarchinvertedbelowcmb=032B;dblarrowleft=21D4;d"
  "blarrowright=21D2;dbldanda=0965;dblgrave=F6D6;dblgravecmb=030F;dblintegral=222C;dbllowline=2017;"
  "dbllowlinecmb=0333;dbloverlinecmb=033F;dblprimemod=02BA;dblverticalbar=2016;dblverticallineabove"
  "cmb=030E;dbopomofo=3109;dbsquare=33C8;dcaron=010F;dcedilla=1E11;dcircle=24D3;dcircumflexbelow=1E"
  "13;dcroat=0111;ddabengali=09A1;ddadeva=0921;ddagujarati=0AA1;ddagurmukhi=0A21;ddalarabic=0688;dd"
  "alfinalarabic=FB89;dddhadeva=095C;ddhabengali=09A2;ddhadeva=0922;ddhagujarati=0AA2;ddhagurmukhi="
  "0A22;ddotaccent=1E0B;ddotbelow=1E0D;decimalseparatorarabic=066B;decimalseparatorpersian=066B;dec"
  "yrillic=0434;defines=225C;degree=00B0;dehihebrew=05AD;dehiragana=3067;deicoptic=03EF;dekatakana="
  "30C7;deleteleft=232B;deleteright=2326;delta=03B4;deltaturned=018D;denominatorminusonenumeratorbe"
  "ngali=09F8;dezh=02A4;dhabengali=09A7;dhadeva=0927;dhagujarati=0AA7;dhagurmukhi=0A27;dhook=0257;d"
  "ialytikatonos=0385;dialytikatonoscmb=0344;diamond=2666;diamondmath=22C4;diamondsuitwhite=2662;di"
  "eresis=00A8;dieresisacute=F6D7;dieresisbelowcmb=0324;dieresiscmb=0308;dieresisgrave=F6D8;dieresi"
  "stonos=0385;dihiragana=3062;dikatakana=30C2;dittomark=3003;divide=00F7;divides=2223;divisionslas"
  "h=2215;djecyrillic=0452;dkshade=2593;dlinebelow=1E0F;dlsquare=3397;dmacron=0111;dmonospace=FF44;"
  "dnblock=2584;dochadathai=0E0E;dodekthai=0E14;dohiragana=3069;dokatakana=30C9;dollar=0024;dollari"
  "nferior=F6E3;dollarmonospace=FF04;dollaroldstyle=F724;dollarsmall=FE69;dollarsuperior=F6E4;dong="
  "20AB;dorusquare=3326;dotaccent=02D9;dotaccentcmb=0307;dotbelowcmb=0323;dotbelowcomb=0323;dotkata"
  "kana=30FB;dotlessi=0131;dotlessj=0237;dotlessjstrokehook=0284;dotmath=22C5;dottedcircle=25CC;dou"
  "bleyodpatah=FB1F;doubleyodpatahhebrew=FB1F;downtackbelowcmb=031E;downtackmod=02D5;dparen=249F;ds"
  "uperior=F6EB;dtail=0256;dtopbar=018C;duhiragana=3065;dukatakana=30C5;dz=01F3;dzaltone=02A3;dzcar"
  "on=01C6;dzcurl=02A5;dzeabkhasiancyrillic=04E1;dzecyrillic=0455;dzhecyrillic=045F;e=0065;eacute=0"
  "0E9;earth=2641;ebengali=098F;ebopomofo=311C;ebreve=0115;ecandradeva=090D;ecandragujarati=0A8D;ec"
  "andravowelsigndeva=0945;ecandravowelsigngujarati=0AC5;ecaron=011B;ecedillabreve=1E1D;echarmenian"
  "=0565;echyiwnarmenian=0587;ecircle=24D4;ecircumflex=00EA;ecircumflexacute=1EBF;ecircumflexbelow="
  "1E19;ecircumflexdotbelow=1EC7;ecircumflexgrave=1EC1;ecircumflexhookabove=1EC3;ecircumflextilde=1"
  "EC5;ecyrillic=0454;edblgrave=0205;edeva=090F;edieresis=00EB;edot=0117;edotaccent=0117;edotbelow="
  "1EB9;eegurmukhi=0A0F;eematragurmukhi=0A47;efcyrillic=0444;egrave=00E8;egujarati=0A8F;eharmenian="
  "0567;ehbopomofo=311D;ehiragana=3048;ehookabove=1EBB;eibopomofo=311F;eight=0038;eightarabic=0668;"
  "eightbengali=09EE;eightcircle=2467;eightcircleinversesansserif=2791;eightdeva=096E;eighteencircl"
  "e=2471;eighteenparen=2485;eighteenperiod=2499;eightgujarati=0AEE;eightgurmukhi=0A6E;eighthackara"
  "bic=0668;eighthangzhou=3028;eighthnotebeamed=266B;eightideographicparen=3227;eightinferior=2088;"
  "eightmonospace=FF18;eightoldstyle=F738;eightparen=247B;eightperiod=248F;eightpersian=06F8;eightr"
  "oman=2177;eightsuperior=2078;eightthai=0E58;einvertedbreve=0207;eiotifiedcyrillic=0465;ekatakana"
  "=30A8;ekatakanahalfwidth=FF74;ekonkargurmukhi=0A74;ekorean=3154;elcyrillic=043B;element=2208;ele"
  "vencircle=246A;elevenparen=247E;elevenperiod=2492;elevenroman=217A;ellipsis=2026;ellipsisvertica"
  "l=22EE;emacron=0113;emacronacute=1E17;emacrongrave=1E15;emcyrillic=043C;emdash=2014;emdashvertic"
  "al=FE31;emonospace=FF45;emphasismarkarmenian=055B;emptyset=2205;emptysetstress=2205;enbopomofo=3"
  "123;encyrillic=043D;endash=2013;endashvertical=FE32;endescendercyrillic=04A3;eng=014B;engbopomof"
  "o=3125;enghecyrillic=04A5;enhookcyrillic=04C8;enspace=2002;eogonek=0119;eokorean=3153;eopen=025B"
  ";eopenclosed=029A;eopenreversed=025C;eopenreversedclosed=025E;eopenreversedhook=025D;eparen=24A0"
  ";epsilon=03B5;epsilon1=03F5;epsilontonos=03AD;equal=003D;equalmonospace=FF1D;equalsmall=FE66;equ"
  "alsuperior=207C;equivalence=2261;equivasymptotic=224D;erbopomofo=3126;ercyrillic=0440;ereversed="
  "0258;ereversedcyrillic=044D;escyrillic=0441;esdescendercyrillic=04AB;esh=0283;eshcurl=0286;eshor"
  "tdeva=090E;eshortvowelsigndeva=0946;eshreversedloop=01AA;eshsquatreversed=0285;esmallhiragana=30"
  "47;esmallkatakana=30A7;esmallkatakanahalfwidth=FF6A;estimated=212E;esuperior=F6EC;eta=03B7;etarm"
  "enian=0568;etatonos=03AE;eth=00F0;etilde=1EBD;etildebelow=1E1B;etnahtafoukhhebrew=0591;etnahtafo"
  "ukhlefthebrew=0591;etnahtahebrew=0591;etnahtalefthebrew=0591;eturned=01DD;eukorean=3161;euro=20A"
  "C;evowelsignbengali=09C7;evowelsigndeva=0947;evowelsigngujarati=0AC7;exclam=0021;exclamarmenian="
  "055C;exclamdbl=203C;exclamdown=00A1;exclamdownsmall=F7A1;exclammonospace=FF01;exclamsmall=F721;e"
  "xistential=2203;ezh=0292;ezhcaron=01EF;ezhcurl=0293;ezhreversed=01B9;ezhtail=01BA;f=0066;fadeva="
  "095E;fagurmukhi=0A5E;fahrenheit=2109;fathaarabic=064E;fathalowarabic=064E;fathatanarabic=064B;fb"
  "opomofo=3108;fcircle=24D5;fdotaccent=1E1F;feharabic=0641;feharmenian=0586;fehfinalarabic=FED2;fe"
  "hinitialarabic=FED3;fehmedialarabic=FED4;feicoptic=03E5;female=2640;ff=FB00;ffi=FB03;ffl=FB04;fi"
  "=FB01;fifteencircle=246E;fifteenparen=2482;fifteenperiod=2496;figuredash=2012;filledbox=25A0;fil"
  "ledrect=25AC;finalkaf=05DA;finalkafdagesh=FB3A;finalkafdageshhebrew=FB3A;finalkafhebrew=05DA;fin"
  "alkafqamats=05DA05B8;finalkafqamatshebrew=05DA05B8;finalkafsheva=05DA05B0;finalkafshevahebrew=05"
  "DA05B0;finalmem=05DD;finalmemhebrew=05DD;finalnun=05DF;finalnunhebrew=05DF;finalpe=05E3;finalpeh"
  "ebrew=05E3;finaltsadi=05E5;finaltsadihebrew=05E5;firsttonechinese=02C9;fisheye=25C9;fitacyrillic"
  "=0473;five=0035;fivearabic=0665;fivebengali=09EB;fivecircle=2464;fivecircleinversesansserif=278E"
  ";fivedeva=096B;fiveeighths=215D;fivegujarati=0AEB;fivegurmukhi=0A6B;fivehackarabic=0665;fivehang"
  "zhou=3025;fiveideographicparen=3224;fiveinferior=2085;fivemonospace=FF15;fiveoldstyle=F735;fivep"
  "aren=2478;fiveperiod=248C;fivepersian=06F5;fiveroman=2174;fivesuperior=2075;fivethai=0E55;fl=FB0"
  "2;flat=266D;floorleft=230A;floorright=230B;florin=0192;fmonospace=FF46;fmsquare=3399;fofanthai=0"
  "E1F;fofathai=0E1D;follows=227B;followsequal=2AB0;fongmanthai=0E4F;forall=2200;four=0034;fourarab"
  "ic=0664;fourbengali=09EA;fourcircle=2463;fourcircleinversesansserif=278D;fourdeva=096A;fourgujar"
  "ati=0AEA;fourgurmukhi=0A6A;fourhackarabic=0664;fourhangzhou=3024;fourideographicparen=3223;fouri"
  "nferior=2084;fourmonospace=FF14;fournumeratorbengali=09F7;fouroldstyle=F734;fourparen=2477;fourp"
  "eriod=248B;fourpersian=06F4;fourroman=2173;foursuperior=2074;fourteencircle=246D;fourteenparen=2"
  "481;fourteenperiod=2495;fourthai=0E54;fourthtonechinese=02CB;fparen=24A1;fraction=2044;franc=20A"
  "3;g=0067;gabengali=0997;gacute=01F5;gadeva=0917;gafarabic=06AF;gaffinalarabic=FB93;gafinitialara"
  "bic=FB94;gafmedialarabic=FB95;gagujarati=0A97;gagurmukhi=0A17;gahiragana=304C;gakatakana=30AC;ga"
  "mma=03B3;gammalatinsmall=0263;gammasuperior=02E0;gangiacoptic=03EB;gbopomofo=310D;gbreve=011F;gc"
  "aron=01E7;gcedilla=0123;gcircle=24D6;gcircumflex=011D;gcommaaccent=0123;gdot=0121;gdotaccent=012"
  "1;gecyrillic=0433;gehiragana=3052;gekatakana=30B2;geometricallyequal=2251;gereshaccenthebrew=059"
  "C;gereshhebrew=05F3;gereshmuqdamhebrew=059D;germandbls=00DF;gershayimaccenthebrew=059E;gershayim"
  "hebrew=05F4;getamark=3013;ghabengali=0998;ghadarmenian=0572;ghadeva=0918;ghagujarati=0A98;ghagur"
  "mukhi=0A18;ghainarabic=063A;ghainfinalarabic=FECE;ghaininitialarabic=FECF;ghainmedialarabic=FED0"
  ";ghemiddlehookcyrillic=0495;ghestrokecyrillic=0493;gheupturncyrillic=0491;ghhadeva=095A;ghhagurm"
  "ukhi=0A5A;ghook=0260;ghzsquare=3393;gihiragana=304E;gikatakana=30AE;gimarmenian=0563;gimel=05D2;"
  "gimeldagesh=FB32;gimeldageshhebrew=FB32;gimelhebrew=05D2;gjecyrillic=0453;glottalinvertedstroke="
  "01BE;glottalstop=0294;glottalstopinverted=0296;glottalstopmod=02C0;glottalstopreversed=0295;glot"
  "talstopreversedmod=02C1;glottalstopreversedsuperior=02E4;glottalstopstroke=02A1;glottalstopstrok"
  "ereversed=02A2;gmacron=1E21;gmonospace=FF47;gohiragana=3054;gokatakana=30B4;gparen=24A2;gpasquar"
  "e=33AC;gradient=2207;grave=0060;gravebelowcmb=0316;gravecmb=0300;gravecomb=0300;gravedeva=0953;g"
  "ravelowmod=02CE;gravemonospace=FF40;gravetonecmb=0340;greater=003E;greaterequal=2265;greaterequa"
  "lorless=22DB;greatermonospace=FF1E;greatermuch=226B;greaterorequalslant=2A7E;greaterorequivalent"
  "=2273;greaterorless=2277;greaterorsimilar=2273;greateroverequal=2267;greatersmall=FE65;gscript=0"
  "261;gstroke=01E5;guhiragana=3050;guillemotleft=00AB;guillemotright=00BB;guilsinglleft=2039;guils"
  "inglright=203A;gukatakana=30B0;guramusquare=3318;gysquare=33C9;h=0068;haabkhasiancyrillic=04A9;h"
  "aaltonearabic=06C1;habengali=09B9;hadescendercyrillic=04B3;hadeva=0939;hagujarati=0AB9;hagurmukh"
  "i=0A39;haharabic=062D;hahfinalarabic=FEA2;hahinitialarabic=FEA3;hahiragana=306F;hahmedialarabic="
  "FEA4;haitusquare=332A;hakatakana=30CF;hakatakanahalfwidth=FF8A;halantgurmukhi=0A4D;hamzaarabic=0"
  "621;hamzadammaarabic=0621064F;hamzadammatanarabic=0621064C;hamzafathaarabic=0621064E;hamzafathat"
  "anarabic=0621064B;hamzalowarabic=0621;hamzalowkasraarabic=06210650;hamzalowkasratanarabic=062106"
  "4D;hamzasukunarabic=06210652;hangulfiller=3164;hardsigncyrillic=044A;harpoonleftbarbup=21BC;harp"
  "oonrightbarbup=21C0;hasquare=33CA;hat=02C6;hatafpatah=05B2;hatafpatah16=05B2;hatafpatah23=05B2;h"
  "atafpatah2f=05B2;hatafpatahhebrew=05B2;hatafpatahnarrowhebrew=05B2;hatafpatahquarterhebrew=05B2;"
  "hatafpatahwidehebrew=05B2;hatafqamats=05B3;hatafqamats1b=05B3;hatafqamats28=05B3;hatafqamats34=0"
  "5B3;hatafqamatshebrew=05B3;hatafqamatsnarrowhebrew=05B3;hatafqamatsquarterhebrew=05B3;hatafqamat"
  "swidehebrew=05B3;hatafsegol=05B1;hatafsegol17=05B1;hatafsegol24=05B1;hatafsegol30=05B1;hatafsego"
  "lhebrew=05B1;hatafsegolnarrowhebrew=05B1;hatafsegolquarterhebrew=05B1;hatafsegolwidehebrew=05B1;"
  "hbar=0127;hbopomofo=310F;hbrevebelow=1E2B;hcedilla=1E29;hcircle=24D7;hcircumflex=0125;hdieresis="
  "1E27;hdotaccent=1E23;hdotbelow=1E25;he=05D4;heart=2665;heartsuitblack=2665;heartsuitwhite=2661;h"
  "edagesh=FB34;hedageshhebrew=FB34;hehaltonearabic=06C1;heharabic=0647;hehebrew=05D4;hehfinalalton"
  "earabic=FBA7;hehfinalalttwoarabic=FEEA;hehfinalarabic=FEEA;hehhamzaabovefinalarabic=FBA5;hehhamz"
  "aaboveisolatedarabic=FBA4;hehinitialaltonearabic=FBA8;hehinitialarabic=FEEB;hehiragana=3078;hehm"
  "edialaltonearabic=FBA9;hehmedialarabic=FEEC;heiseierasquare=337B;hekatakana=30D8;hekatakanahalfw"
  "idth=FF8D;hekutaarusquare=3336;henghook=0267;herutusquare=3339;het=05D7;hethebrew=05D7;hhook=026"
  "6;hhooksuperior=02B1;hieuhacirclekorean=327B;hieuhaparenkorean=321B;hieuhcirclekorean=326D;hieuh"
  "korean=314E;hieuhparenkorean=320D;hihiragana=3072;hikatakana=30D2;hikatakanahalfwidth=FF8B;hiriq"
  "=05B4;hiriq14=05B4;hiriq21=05B4;hiriq2d=05B4;hiriqhebrew=05B4;hiriqnarrowhebrew=05B4;hiriqquarte"
  "rhebrew=05B4;hiriqwidehebrew=05B4;hlinebelow=1E96;hmonospace=FF48;hoarmenian=0570;hohipthai=0E2B"
  ";hohiragana=307B;hokatakana=30DB;hokatakanahalfwidth=FF8E;holam=05B9;holam19=05B9;holam26=05B9;h"
  "olam32=05B9;holamhebrew=05B9;holamnarrowhebrew=05B9;holamquarterhebrew=05B9;holamwidehebrew=05B9"
  ";honokhukthai=0E2E;hookabovecomb=0309;hookcmb=0309;hookpalatalizedbelowcmb=0321;hookretroflexbel"
  "owcmb=0322;hoonsquare=3342;horicoptic=03E9;horizontalbar=2015;horncmb=031B;hotsprings=2668;house"
  "=2302;hparen=24A3;hsuperior=02B0;hturned=0265;huhiragana=3075;huiitosquare=3333;hukatakana=30D5;"
  "hukatakanahalfwidth=FF8C;hungarumlaut=02DD;hungarumlautcmb=030B;hv=0195;hyphen=002D;hyphenchar=0"
  "02D;hypheninferior=F6E5;hyphenmonospace=FF0D;hyphensmall=FE63;hyphensuperior=F6E6;hyphentwo=2010"
  ";i=0069;iacute=00ED;iacyrillic=044F;ibengali=0987;ibopomofo=3127;ibreve=012D;icaron=01D0;icircle"
  "=24D8;icircumflex=00EE;icyrillic=0456;idblgrave=0209;ideographearthcircle=328F;ideographfirecirc"
  "le=328B;ideographicallianceparen=323F;ideographiccallparen=323A;ideographiccentrecircle=32A5;ide"
  "ographicclose=3006;ideographiccomma=3001;ideographiccommaleft=FF64;ideographiccongratulationpare"
  "n=3237;ideographiccorrectcircle=32A3;ideographicearthparen=322F;ideographicenterpriseparen=323D;"
  "ideographicexcellentcircle=329D;ideographicfestivalparen=3240;ideographicfinancialcircle=3296;id"
  "eographicfinancialparen=3236;ideographicfireparen=322B;ideographichaveparen=3232;ideographichigh"
  "circle=32A4;ideographiciterationmark=3005;ideographiclaborcircle=3298;ideographiclaborparen=3238"
  ";ideographicleftcircle=32A7;ideographiclowcircle=32A6;ideographicmedicinecircle=32A9;ideographic"
  "metalparen=322E;ideographicmoonparen=322A;ideographicnameparen=3234;ideographicperiod=3002;ideog"
  "raphicprintcircle=329E;ideographicreachparen=3243;ideographicrepresentparen=3239;ideographicreso"
  "urceparen=323E;ideographicrightcircle=32A8;ideographicsecretcircle=3299;ideographicselfparen=324"
  "2;ideographicsocietyparen=3233;ideographicspace=3000;ideographicspecialparen=3235;ideographicsto"
  "ckparen=3231;ideographicstudyparen=323B;ideographicsunparen=3230;ideographicsuperviseparen=323C;"
  "ideographicwaterparen=322C;ideographicwoodparen=322D;ideographiczero=3007;ideographmetalcircle=3"
  "28E;ideographmooncircle=328A;ideographnamecircle=3294;ideographsuncircle=3290;ideographwatercirc"
  "le=328C;ideographwoodcircle=328D;ideva=0907;idieresis=00EF;idieresisacute=1E2F;idieresiscyrillic"
  "=04E5;idotbelow=1ECB;iebrevecyrillic=04D7;iecyrillic=0435;ieungacirclekorean=3275;ieungaparenkor"
  "ean=3215;ieungcirclekorean=3267;ieungkorean=3147;ieungparenkorean=3207;igrave=00EC;igujarati=0A8"
  "7;igurmukhi=0A07;ihiragana=3044;ihookabove=1EC9;iibengali=0988;iicyrillic=0438;iideva=0908;iiguj"
  "arati=0A88;iigurmukhi=0A08;iimatragurmukhi=0A40;iinvertedbreve=020B;iishortcyrillic=0439;iivowel"
  "signbengali=09C0;iivowelsigndeva=0940;iivowelsigngujarati=0AC0;ij=0133;ikatakana=30A4;ikatakanah"
  "alfwidth=FF72;ikorean=3163;ilde=02DC;iluyhebrew=05AC;imacron=012B;imacroncyrillic=04E3;imageorap"
  "proximatelyequal=2253;imatragurmukhi=0A3F;imonospace=FF49;increment=2206;infinity=221E;iniarmeni"
  "an=056B;integral=222B;integralbottom=2321;integralbt=2321;integralex=F8F5;integraltop=2320;integ"
  "raltp=2320;intersection=2229;intersectionsq=2293;intisquare=3305;invbullet=25D8;invcircle=25D9;i"
  "nvsmileface=263B;iocyrillic=0451;iogonek=012F;iota=03B9;iotadieresis=03CA;iotadieresistonos=0390"
  ";iotalatin=0269;iotatonos=03AF;iparen=24A4;irigurmukhi=0A72;ismallhiragana=3043;ismallkatakana=3"
  "0A3;ismallkatakanahalfwidth=FF68;issharbengali=09FA;istroke=0268;isuperior=F6ED;iterationhiragan"
  "a=309D;iterationkatakana=30FD;itilde=0129;itildebelow=1E2D;iubopomofo=3129;iucyrillic=044E;ivowe"
  "lsignbengali=09BF;ivowelsigndeva=093F;ivowelsigngujarati=0ABF;izhitsacyrillic=0475;izhitsadblgra"
  "vecyrillic=0477;j=006A;jaarmenian=0571;jabengali=099C;jadeva=091C;jagujarati=0A9C;jagurmukhi=0A1"
  "C;jbopomofo=3110;jcaron=01F0;jcircle=24D9;jcircumflex=0135;jcrossedtail=029D;jdotlessstroke=025F"
  ";jecyrillic=0458;jeemarabic=062C;jeemfinalarabic=FE9E;jeeminitialarabic=FE9F;jeemmedialarabic=FE"
  "A0;jeharabic=0698;jehfinalarabic=FB8B;jhabengali=099D;jhadeva=091D;jhagujarati=0A9D;jhagurmukhi="
  "0A1D;jheharmenian=057B;jis=3004;jmonospace=FF4A;jparen=24A5;jsuperior=02B2;k=006B;kabashkircyril"
  "lic=04A1;kabengali=0995;kacute=1E31;kacyrillic=043A;kadescendercyrillic=049B;kadeva=0915;kaf=05D"
  "B;kafarabic=0643;kafdagesh=FB3B;kafdageshhebrew=FB3B;kaffinalarabic=FEDA;kafhebrew=05DB;kafiniti"
  "alarabic=FEDB;kafmedialarabic=FEDC;kafrafehebrew=FB4D;kagujarati=0A95;kagurmukhi=0A15;kahiragana"
  "=304B;kahookcyrillic=04C4;kakatakana=30AB;kakatakanahalfwidth=FF76;kappa=03BA;kappasymbolgreek=0"
  "3F0;kapyeounmieumkorean=3171;kapyeounphieuphkorean=3184;kapyeounpieupkorean=3178;kapyeounssangpi"
  "eupkorean=3179;karoriisquare=330D;kashidaautoarabic=0640;kashidaautonosidebearingarabic=0640;kas"
  "mallkatakana=30F5;kasquare=3384;kasraarabic=0650;kasratanarabic=064D;kastrokecyrillic=049F;katah"
  "iraprolongmarkhalfwidth=FF70;kaverticalstrokecyrillic=049D;kbopomofo=310E;kcalsquare=3389;kcaron"
  "=01E9;kcedilla=0137;kcircle=24DA;kcommaaccent=0137;kdotbelow=1E33;keharmenian=0584;kehiragana=30"
  "51;kekatakana=30B1;kekatakanahalfwidth=FF79;kenarmenian=056F;kesmallkatakana=30F6;kgreenlandic=0"
  "138;khabengali=0996;khacyrillic=0445;khadeva=0916;khagujarati=0A96;khagurmukhi=0A16;khaharabic=0"
  "62E;khahfinalarabic=FEA6;khahinitialarabic=FEA7;khahmedialarabic=FEA8;kheicoptic=03E7;khhadeva=0"
  "959;khhagurmukhi=0A59;khieukhacirclekorean=3278;khieukhaparenkorean=3218;khieukhcirclekorean=326"
  "A;khieukhkorean=314B;khieukhparenkorean=320A;khokhaithai=0E02;khokhonthai=0E05;khokhuatthai=0E03"
  ";khokhwaithai=0E04;khomutthai=0E5B;khook=0199;khorakhangthai=0E06;khzsquare=3391;kihiragana=304D"
  ";kikatakana=30AD;kikatakanahalfwidth=FF77;kiroguramusquare=3315;kiromeetorusquare=3316;kirosquar"
  "e=3314;kiyeokacirclekorean=326E;kiyeokaparenkorean=320E;kiyeokcirclekorean=3260;kiyeokkorean=313"
  "1;kiyeokparenkorean=3200;kiyeoksioskorean=3133;kjecyrillic=045C;klinebelow=1E35;klsquare=3398;km"
  "cubedsquare=33A6;kmonospace=FF4B;kmsquaredsquare=33A2;kohiragana=3053;kohmsquare=33C0;kokaithai="
  "0E01;kokatakana=30B3;kokatakanahalfwidth=FF7A;kooposquare=331E;koppacyrillic=0481;koreanstandard"
  "symbol=327F;koroniscmb=0343;kparen=24A6;kpasquare=33AA;ksicyrillic=046F;ktsquare=33CF;kturned=02"
  "9E;kuhiragana=304F;kukatakana=30AF;kukatakanahalfwidth=FF78;kvsquare=33B8;kwsquare=33BE;l=006C;l"
  "abengali=09B2;lacute=013A;ladeva=0932;lagujarati=0AB2;lagurmukhi=0A32;lakkhangyaothai=0E45;lamal"
  "effinalarabic=FEFC;lamalefhamzaabovefinalarabic=FEF8;lamalefhamzaaboveisolatedarabic=FEF7;lamale"
  "fhamzabelowfinalarabic=FEFA;lamalefhamzabelowisolatedarabic=FEF9;lamalefisolatedarabic=FEFB;lama"
  "lefmaddaabovefinalarabic=FEF6;lamalefmaddaaboveisolatedarabic=FEF5;lamarabic=0644;lambda=03BB;la"
  "mbdastroke=019B;lamed=05DC;lameddagesh=FB3C;lameddageshhebrew=FB3C;lamedhebrew=05DC;lamedholam=0"
  "5DC05B9;lamedholamdagesh=05DC05B905BC;lamedholamdageshhebrew=05DC05B905BC;lamedholamhebrew=05DC0"
  "5B9;lamfinalarabic=FEDE;lamhahinitialarabic=FCCA;laminitialarabic=FEDF;lamjeeminitialarabic=FCC9"
  ";lamkhahinitialarabic=FCCB;lamlamhehisolatedarabic=FDF2;lammedialarabic=FEE0;lammeemhahinitialar"
  "abic=FD88;lammeeminitialarabic=FCCC;lammeemjeeminitialarabic=FEDFFEE4FEA0;lammeemkhahinitialarab"
  "ic=FEDFFEE4FEA8;largecircle=25EF;latticetop=22A4;lbar=019A;lbelt=026C;lbopomofo=310C;lcaron=013E"
  ";lcedilla=013C;lcircle=24DB;lcircumflexbelow=1E3D;lcommaaccent=013C;ldot=0140;ldotaccent=0140;ld"
  "otbelow=1E37;ldotbelowmacron=1E39;leftangleabovecmb=031A;lefttackbelowcmb=0318;less=003C;lessequ"
  "al=2264;lessequalorgreater=22DA;lessmonospace=FF1C;lessmuch=226A;lessorequalslant=2A7D;lessorequ"
  "ivalent=2272;lessorgreater=2276;lessorsimilar=2272;lessoverequal=2266;lesssmall=FE64;lezh=026E;l"
  "fblock=258C;lhookretroflex=026D;lira=20A4;liwnarmenian=056C;lj=01C9;ljecyrillic=0459;ll=F6C0;lla"
  "deva=0933;llagujarati=0AB3;llinebelow=1E3B;llladeva=0934;llvocalicbengali=09E1;llvocalicdeva=096"
  "1;llvocalicvowelsignbengali=09E3;llvocalicvowelsigndeva=0963;lmiddletilde=026B;lmonospace=FF4C;l"
  "msquare=33D0;lochulathai=0E2C;logicaland=2227;logicalnot=00AC;logicalnotreversed=2310;logicalor="
  "2228;lolingthai=0E25;longs=017F;lowlinecenterline=FE4E;lowlinecmb=0332;lowlinedashed=FE4D;lozeng"
  "e=25CA;lparen=24A7;lscript=2113;lslash=0142;lsquare=2113;lsuperior=F6EE;ltshade=2591;luthai=0E26"
  ";lvocalicbengali=098C;lvocalicdeva=090C;lvocalicvowelsignbengali=09E2;lvocalicvowelsigndeva=0962"
  ";lxsquare=33D3;m=006D;mabengali=09AE;macron=00AF;macronbelowcmb=0331;macroncmb=0304;macronlowmod"
  "=02CD;macronmonospace=FFE3;macute=1E3F;madeva=092E;magujarati=0AAE;magurmukhi=0A2E;mahapakhhebre"
  "w=05A4;mahapakhlefthebrew=05A4;mahiragana=307E;maichattawalowleftthai=F895;maichattawalowrightth"
  "ai=F894;maichattawathai=0E4B;maichattawaupperleftthai=F893;maieklowleftthai=F88C;maieklowrightth"
  "ai=F88B;maiekthai=0E48;maiekupperleftthai=F88A;maihanakatleftthai=F884;maihanakatthai=0E31;maita"
  "ikhuleftthai=F889;maitaikhuthai=0E47;maitholowleftthai=F88F;maitholowrightthai=F88E;maithothai=0"
  "E49;maithoupperleftthai=F88D;maitrilowleftthai=F892;maitrilowrightthai=F891;maitrithai=0E4A;mait"
  "riupperleftthai=F890;maiyamokthai=0E46;makatakana=30DE;makatakanahalfwidth=FF8F;male=2642;mansyo"
  "nsquare=3347;mapsto=21A6;maqafhebrew=05BE;mars=2642;masoracirclehebrew=05AF;masquare=3383;mbopom"
  "ofo=3107;mbsquare=33D4;mcircle=24DC;mcubedsquare=33A5;mdotaccent=1E41;mdotbelow=1E43;measuredang"
  "le=2221;meemarabic=0645;meemfinalarabic=FEE2;meeminitialarabic=FEE3;meemmedialarabic=FEE4;meemme"
  "eminitialarabic=FCD1;meemmeemisolatedarabic=FC48;meetorusquare=334D;mehiragana=3081;meizierasqua"
  "re=337E;mekatakana=30E1;mekatakanahalfwidth=FF92;mem=05DE;memdagesh=FB3E;memdageshhebrew=FB3E;me"
  "mhebrew=05DE;menarmenian=0574;merkhahebrew=05A5;merkhakefulahebrew=05A6;merkhakefulalefthebrew=0"
  "5A6;merkhalefthebrew=05A5;mhook=0271;mhzsquare=3392;middledotkatakanahalfwidth=FF65;middot=00B7;"
  "mieumacirclekorean=3272;mieumaparenkorean=3212;mieumcirclekorean=3264;mieumkorean=3141;mieumpans"
  "ioskorean=3170;mieumparenkorean=3204;mieumpieupkorean=316E;mieumsioskorean=316F;mihiragana=307F;"
  "mikatakana=30DF;mikatakanahalfwidth=FF90;minus=2212;minusbelowcmb=0320;minuscircle=2296;minusmod"
  "=02D7;minusplus=2213;minute=2032;miribaarusquare=334A;mirisquare=3349;mlonglegturned=0270;mlsqua"
  "re=3396;mmcubedsquare=33A3;mmonospace=FF4D;mmsquaredsquare=339F;mohiragana=3082;mohmsquare=33C1;"
  "mokatakana=30E2;mokatakanahalfwidth=FF93;molsquare=33D6;momathai=0E21;moverssquare=33A7;moverssq"
  "uaredsquare=33A8;mparen=24A8;mpasquare=33AB;mssquare=33B3;msuperior=F6EF;mturned=026F;mu=00B5;mu"
  "1=00B5;muasquare=3382;muchgreater=226B;muchless=226A;mufsquare=338C;mugreek=03BC;mugsquare=338D;"
  "muhiragana=3080;mukatakana=30E0;mukatakanahalfwidth=FF91;mulsquare=3395;multicloseleft=22C9;mult"
  "icloseright=22CA;multiply=00D7;mumsquare=339B;munahhebrew=05A3;munahlefthebrew=05A3;musicalnote="
  "266A;musicalnotedbl=266B;musicflatsign=266D;musicsharpsign=266F;mussquare=33B2;muvsquare=33B6;mu"
  "wsquare=33BC;mvmegasquare=33B9;mvsquare=33B7;mwmegasquare=33BF;mwsquare=33BD;n=006E;nabengali=09"
  "A8;nabla=2207;nacute=0144;nadeva=0928;nagujarati=0AA8;nagurmukhi=0A28;nahiragana=306A;nakatakana"
  "=30CA;nakatakanahalfwidth=FF85;napostrophe=0149;nasquare=3381;natural=266E;nbopomofo=310B;nbspac"
  "e=00A0;ncaron=0148;ncedilla=0146;ncircle=24DD;ncircumflexbelow=1E4B;ncommaaccent=0146;ndotaccent"
  "=1E45;ndotbelow=1E47;negationslash=0338;nehiragana=306D;nekatakana=30CD;nekatakanahalfwidth=FF88"
  ";newsheqelsign=20AA;nfsquare=338B;ng=014B;ngabengali=0999;ngadeva=0919;ngagujarati=0A99;ngagurmu"
  "khi=0A19;ngonguthai=0E07;nhiragana=3093;nhookleft=0272;nhookretroflex=0273;nieunacirclekorean=32"
  "6F;nieunaparenkorean=320F;nieuncieuckorean=3135;nieuncirclekorean=3261;nieunhieuhkorean=3136;nie"
  "unkorean=3134;nieunpansioskorean=3168;nieunparenkorean=3201;nieunsioskorean=3167;nieuntikeutkore"
  "an=3166;nihiragana=306B;nikatakana=30CB;nikatakanahalfwidth=FF86;nikhahitleftthai=F899;nikhahitt"
  "hai=0E4D;nine=0039;ninearabic=0669;ninebengali=09EF;ninecircle=2468;ninecircleinversesansserif=2"
  "792;ninedeva=096F;ninegujarati=0AEF;ninegurmukhi=0A6F;ninehackarabic=0669;ninehangzhou=3029;nine"
  "ideographicparen=3228;nineinferior=2089;ninemonospace=FF19;nineoldstyle=F739;nineparen=247C;nine"
  "period=2490;ninepersian=06F9;nineroman=2178;ninesuperior=2079;nineteencircle=2472;nineteenparen="
  "2486;nineteenperiod=249A;ninethai=0E59;nj=01CC;njecyrillic=045A;nkatakana=30F3;nkatakanahalfwidt"
  "h=FF9D;nlegrightlong=019E;nlinebelow=1E49;nmonospace=FF4E;nmsquare=339A;nnabengali=09A3;nnadeva="
  "0923;nnagujarati=0AA3;nnagurmukhi=0A23;nnnadeva=0929;nohiragana=306E;nokatakana=30CE;nokatakanah"
  "alfwidth=FF89;nonbreakingspace=00A0;nonenthai=0E13;nonuthai=0E19;noonarabic=0646;noonfinalarabic"
  "=FEE6;noonghunnaarabic=06BA;noonghunnafinalarabic=FB9F;noonhehinitialarabic=FEE7FEEC;nooninitial"
  "arabic=FEE7;noonjeeminitialarabic=FCD2;noonjeemisolatedarabic=FC4B;noonmedialarabic=FEE8;noonmee"
  "minitialarabic=FCD5;noonmeemisolatedarabic=FC4E;noonnoonfinalarabic=FC8D;notcontains=220C;notele"
  "ment=2209;notelementof=2209;notequal=2260;notexistential=2204;notgreater=226F;notgreaternorequal"
  "=2271;notgreaternorless=2279;notidentical=2262;notless=226E;notlessnorequal=2270;notparallel=222"
  "6;notprecedes=2280;notsubset=2284;notsucceeds=2281;notsuperset=2285;nowarmenian=0576;nparen=24A9"
  ";nssquare=33B1;nsuperior=207F;ntilde=00F1;nu=03BD;nuhiragana=306C;nukatakana=30CC;nukatakanahalf"
  "width=FF87;nuktabengali=09BC;nuktadeva=093C;nuktagujarati=0ABC;nuktagurmukhi=0A3C;numbersign=002"
  "3;numbersignmonospace=FF03;numbersignsmall=FE5F;numeralsigngreek=0374;numeralsignlowergreek=0375"
  ";numero=2116;nun=05E0;nundagesh=FB40;nundageshhebrew=FB40;nunhebrew=05E0;nvsquare=33B5;nwsquare="
  "33BB;nyabengali=099E;nyadeva=091E;nyagujarati=0A9E;nyagurmukhi=0A1E;o=006F;oacute=00F3;oangthai="
  "0E2D;obarred=0275;obarredcyrillic=04E9;obarreddieresiscyrillic=04EB;obengali=0993;obopomofo=311B"
  ";obreve=014F;ocandradeva=0911;ocandragujarati=0A91;ocandravowelsigndeva=0949;ocandravowelsignguj"
  "arati=0AC9;ocaron=01D2;ocircle=24DE;ocircumflex=00F4;ocircumflexacute=1ED1;ocircumflexdotbelow=1"
  "ED9;ocircumflexgrave=1ED3;ocircumflexhookabove=1ED5;ocircumflextilde=1ED7;ocyrillic=043E;odblacu"
  "te=0151;odblgrave=020D;odeva=0913;odieresis=00F6;odieresiscyrillic=04E7;odotbelow=1ECD;oe=0153;o"
  "ekorean=315A;ogonek=02DB;ogonekcmb=0328;ograve=00F2;ogujarati=0A93;oharmenian=0585;ohiragana=304"
  "A;ohookabove=1ECF;ohorn=01A1;ohornacute=1EDB;ohorndotbelow=1EE3;ohorngrave=1EDD;ohornhookabove=1"
  "EDF;ohorntilde=1EE1;ohungarumlaut=0151;oi=01A3;oinvertedbreve=020F;okatakana=30AA;okatakanahalfw"
  "idth=FF75;okorean=3157;olehebrew=05AB;omacron=014D;omacronacute=1E53;omacrongrave=1E51;omdeva=09"
  "50;omega=03C9;omega1=03D6;omegacyrillic=0461;omegalatinclosed=0277;omegaroundcyrillic=047B;omega"
  "titlocyrillic=047D;omegatonos=03CE;omgujarati=0AD0;omicron=03BF;omicrontonos=03CC;omonospace=FF4"
  "F;one=0031;onearabic=0661;onebengali=09E7;onecircle=2460;onecircleinversesansserif=278A;onedeva="
  "0967;onedotenleader=2024;oneeighth=215B;onefitted=F6DC;onegujarati=0AE7;onegurmukhi=0A67;onehack"
  "arabic=0661;onehalf=00BD;onehangzhou=3021;oneideographicparen=3220;oneinferior=2081;onemonospace"
  "=FF11;onenumeratorbengali=09F4;oneoldstyle=F731;oneparen=2474;oneperiod=2488;onepersian=06F1;one"
  "quarter=00BC;oneroman=2170;onesuperior=00B9;onethai=0E51;onethird=2153;oogonek=01EB;oogonekmacro"
  "n=01ED;oogurmukhi=0A13;oomatragurmukhi=0A4B;oopen=0254;oparen=24AA;openbullet=25E6;option=2325;o"
  "rdfeminine=00AA;ordmasculine=00BA;orthogonal=221F;oshortdeva=0912;oshortvowelsigndeva=094A;oslas"
  "h=00F8;oslashacute=01FF;osmallhiragana=3049;osmallkatakana=30A9;osmallkatakanahalfwidth=FF6B;ost"
  "rokeacute=01FF;osuperior=F6F0;otcyrillic=047F;otilde=00F5;otildeacute=1E4D;otildedieresis=1E4F;o"
  "ubopomofo=3121;overline=203E;overlinecenterline=FE4A;overlinecmb=0305;overlinedashed=FE49;overli"
  "nedblwavy=FE4C;overlinewavy=FE4B;overscore=00AF;ovowelsignbengali=09CB;ovowelsigndeva=094B;ovowe"
  "lsigngujarati=0ACB;owner=220B;p=0070;paampssquare=3380;paasentosquare=332B;pabengali=09AA;pacute"
  "=1E55;padeva=092A;pagedown=21DF;pageup=21DE;pagujarati=0AAA;pagurmukhi=0A2A;pahiragana=3071;paiy"
  "annoithai=0E2F;pakatakana=30D1;palatalizationcyrilliccmb=0484;palochkacyrillic=04C0;pansioskorea"
  "n=317F;paragraph=00B6;parallel=2225;parenleft=0028;parenleftaltonearabic=FD3E;parenleftbt=239D;p"
  "arenleftex=239C;parenleftinferior=208D;parenleftmonospace=FF08;parenleftsmall=FE59;parenleftsupe"
  "rior=207D;parenlefttp=239B;parenleftvertical=FE35;parenright=0029;parenrightaltonearabic=FD3F;pa"
  "renrightbt=23A0;parenrightex=239F;parenrightinferior=208E;parenrightmonospace=FF09;parenrightsma"
  "ll=FE5A;parenrightsuperior=207E;parenrighttp=239E;parenrightvertical=FE36;partialdiff=2202;paseq"
  "hebrew=05C0;pashtahebrew=0599;pasquare=33A9;patah=05B7;patah11=05B7;patah1d=05B7;patah2a=05B7;pa"
  "tahhebrew=05B7;patahnarrowhebrew=05B7;patahquarterhebrew=05B7;patahwidehebrew=05B7;pazerhebrew=0"
  "5A1;pbopomofo=3106;pcircle=24DF;pdotaccent=1E57;pe=05E4;pecyrillic=043F;pedagesh=FB44;pedageshhe"
  "brew=FB44;peezisquare=333B;pefinaldageshhebrew=FB43;peharabic=067E;peharmenian=057A;pehebrew=05E"
  "4;pehfinalarabic=FB57;pehinitialarabic=FB58;pehiragana=307A;pehmedialarabic=FB59;pekatakana=30DA"
  ";pemiddlehookcyrillic=04A7;perafehebrew=FB4E;percent=0025;percentarabic=066A;percentmonospace=FF"
  "05;percentsmall=FE6A;period=002E;periodarmenian=0589;periodcentered=00B7;periodhalfwidth=FF61;pe"
  "riodinferior=F6E7;periodmonospace=FF0E;periodsmall=FE52;periodsuperior=F6E8;perispomenigreekcmb="
  "0342;perpendicular=22A5;perthousand=2030;perthousandzero=0030;peseta=20A7;pfsquare=338A;phabenga"
  "li=09AB;phadeva=092B;phagujarati=0AAB;phagurmukhi=0A2B;phi=03C6;phi1=03D5;phieuphacirclekorean=3"
  "27A;phieuphaparenkorean=321A;phieuphcirclekorean=326C;phieuphkorean=314D;phieuphparenkorean=320C"
  ";philatin=0278;phinthuthai=0E3A;phisymbolgreek=03D5;phook=01A5;phophanthai=0E1E;phophungthai=0E1"
  "C;phosamphaothai=0E20;pi=03C0;pi1=03D6;pieupacirclekorean=3273;pieupaparenkorean=3213;pieupcieuc"
  "korean=3176;pieupcirclekorean=3265;pieupkiyeokkorean=3172;pieupkorean=3142;pieupparenkorean=3205"
  ";pieupsioskiyeokkorean=3174;pieupsioskorean=3144;pieupsiostikeutkorean=3175;pieupthieuthkorean=3"
  "177;pieuptikeutkorean=3173;pihiragana=3074;pikatakana=30D4;pisymbolgreek=03D6;piwrarmenian=0583;"
  "planckover2pi=210F;planckover2pi1=210F;plus=002B;plusbelowcmb=031F;pluscircle=2295;plusminus=00B"
  "1;plusmod=02D6;plusmonospace=FF0B;plussmall=FE62;plussuperior=207A;pmonospace=FF50;pmsquare=33D8"
  ";pohiragana=307D;pointingindexdownwhite=261F;pointingindexleftwhite=261C;pointingindexrightwhite"
  "=261E;pointingindexupwhite=261D;pokatakana=30DD;poplathai=0E1B;postalmark=3012;postalmarkface=30"
  "20;pparen=24AB;precedes=227A;precedesequal=2AAF;prescription=211E;prime=2032;primemod=02B9;prime"
  "reversed=2035;product=220F;projective=2305;prolongedkana=30FC;propellor=2318;propersubset=2282;p"
  "ropersuperset=2283;proportion=2237;proportional=221D;psi=03C8;psicyrillic=0471;psilipneumatacyri"
  "lliccmb=0486;pssquare=33B0;puhiragana=3077;pukatakana=30D7;pvsquare=33B4;pwsquare=33BA;q=0071;qa"
  "deva=0958;qadmahebrew=05A8;qafarabic=0642;qaffinalarabic=FED6;qafinitialarabic=FED7;qafmedialara"
  "bic=FED8;qamats=05B8;qamats10=05B8;qamats1a=05B8;qamats1c=05B8;qamats27=05B8;qamats29=05B8;qamat"
  "s33=05B8;qamatsde=05B8;qamatshebrew=05B8;qamatsnarrowhebrew=05B8;qamatsqatanhebrew=05B8;qamatsqa"
  "tannarrowhebrew=05B8;qamatsqatanquarterhebrew=05B8;qamatsqatanwidehebrew=05B8;qamatsquarterhebre"
  "w=05B8;qamatswidehebrew=05B8;qarneyparahebrew=059F;qbopomofo=3111;qcircle=24E0;qhook=02A0;qmonos"
  "pace=FF51;qof=05E7;qofdagesh=FB47;qofdageshhebrew=FB47;qofhatafpatah=05E705B2;qofhatafpatahhebre"
  "w=05E705B2;qofhatafsegol=05E705B1;qofhatafsegolhebrew=05E705B1;qofhebrew=05E7;qofhiriq=05E705B4;"
  "qofhiriqhebrew=05E705B4;qofholam=05E705B9;qofholamhebrew=05E705B9;qofpatah=05E705B7;qofpatahhebr"
  "ew=05E705B7;qofqamats=05E705B8;qofqamatshebrew=05E705B8;qofqubuts=05E705BB;qofqubutshebrew=05E70"
  "5BB;qofsegol=05E705B6;qofsegolhebrew=05E705B6;qofsheva=05E705B0;qofshevahebrew=05E705B0;qoftsere"
  "=05E705B5;qoftserehebrew=05E705B5;qparen=24AC;quarternote=2669;qubuts=05BB;qubuts18=05BB;qubuts2"
  "5=05BB;qubuts31=05BB;qubutshebrew=05BB;qubutsnarrowhebrew=05BB;qubutsquarterhebrew=05BB;qubutswi"
  "dehebrew=05BB;question=003F;questionarabic=061F;questionarmenian=055E;questiondown=00BF;question"
  "downsmall=F7BF;questiongreek=037E;questionmonospace=FF1F;questionsmall=F73F;quotedbl=0022;quoted"
  "blbase=201E;quotedblleft=201C;quotedblmonospace=FF02;quotedblprime=301E;quotedblprimereversed=30"
  "1D;quotedblright=201D;quoteleft=2018;quoteleftreversed=201B;quotereversed=201B;quoteright=2019;q"
  "uoterightn=0149;quotesinglbase=201A;quotesingle=0027;quotesinglemonospace=FF07;r=0072;raarmenian"
  "=057C;rabengali=09B0;racute=0155;radeva=0930;radical=221A;radicalex=F8E5;radoverssquare=33AE;rad"
  "overssquaredsquare=33AF;radsquare=33AD;rafe=05BF;rafehebrew=05BF;ragujarati=0AB0;ragurmukhi=0A30"
  ";rahiragana=3089;rakatakana=30E9;rakatakanahalfwidth=FF97;ralowerdiagonalbengali=09F1;ramiddledi"
  "agonalbengali=09F0;ramshorn=0264;ratio=2236;rbopomofo=3116;rcaron=0159;rcedilla=0157;rcircle=24E"
  "1;rcommaaccent=0157;rdblgrave=0211;rdotaccent=1E59;rdotbelow=1E5B;rdotbelowmacron=1E5D;reference"
  "mark=203B;reflexsubset=2286;reflexsuperset=2287;registered=00AE;registersans=00AE;registerserif="
  "00AE;reharabic=0631;reharmenian=0580;rehfinalarabic=FEAE;rehiragana=308C;rehyehaleflamarabic=063"
  "1FEF3FE8E0644;rekatakana=30EC;rekatakanahalfwidth=FF9A;resh=05E8;reshdageshhebrew=FB48;reshhataf"
  "patah=05E805B2;reshhatafpatahhebrew=05E805B2;reshhatafsegol=05E805B1;reshhatafsegolhebrew=05E805"
  "B1;reshhebrew=05E8;reshhiriq=05E805B4;reshhiriqhebrew=05E805B4;reshholam=05E805B9;reshholamhebre"
  "w=05E805B9;reshpatah=05E805B7;reshpatahhebrew=05E805B7;reshqamats=05E805B8;reshqamatshebrew=05E8"
  "05B8;reshqubuts=05E805BB;reshqubutshebrew=05E805BB;reshsegol=05E805B6;reshsegolhebrew=05E805B6;r"
  "eshsheva=05E805B0;reshshevahebrew=05E805B0;reshtsere=05E805B5;reshtserehebrew=05E805B5;reversedt"
  "ilde=223D;reviahebrew=0597;reviamugrashhebrew=0597;revlogicalnot=2310;rfishhook=027E;rfishhookre"
  "versed=027F;rhabengali=09DD;rhadeva=095D;rho=03C1;rho1=03F1;rhook=027D;rhookturned=027B;rhooktur"
  "nedsuperior=02B5;rhosymbolgreek=03F1;rhotichookmod=02DE;rieulacirclekorean=3271;rieulaparenkorea"
  "n=3211;rieulcirclekorean=3263;rieulhieuhkorean=3140;rieulkiyeokkorean=313A;rieulkiyeoksioskorean"
  "=3169;rieulkorean=3139;rieulmieumkorean=313B;rieulpansioskorean=316C;rieulparenkorean=3203;rieul"
  "phieuphkorean=313F;rieulpieupkorean=313C;rieulpieupsioskorean=316B;rieulsioskorean=313D;rieulthi"
  "euthkorean=313E;rieultikeutkorean=316A;rieulyeorinhieuhkorean=316D;rightangle=221F;righttackbelo"
  "wcmb=0319;righttriangle=22BF;rihiragana=308A;rikatakana=30EA;rikatakanahalfwidth=FF98;ring=02DA;"
  "ringbelowcmb=0325;ringcmb=030A;ringhalfleft=02BF;ringhalfleftarmenian=0559;ringhalfleftbelowcmb="
  "031C;ringhalfleftcentered=02D3;ringhalfright=02BE;ringhalfrightbelowcmb=0339;ringhalfrightcenter"
  "ed=02D2;rinvertedbreve=0213;rittorusquare=3351;rlinebelow=1E5F;rlongleg=027C;rlonglegturned=027A"
  ";rmonospace=FF52;rohiragana=308D;rokatakana=30ED;rokatakanahalfwidth=FF9B;roruathai=0E23;rparen="
  "24AD;rrabengali=09DC;rradeva=0931;rragurmukhi=0A5C;rreharabic=0691;rrehfinalarabic=FB8D;rrvocali"
  "cbengali=09E0;rrvocalicdeva=0960;rrvocalicgujarati=0AE0;rrvocalicvowelsignbengali=09C4;rrvocalic"
  "vowelsigndeva=0944;rrvocalicvowelsigngujarati=0AC4;rsuperior=F6F1;rtblock=2590;rturned=0279;rtur"
  "nedsuperior=02B4;ruhiragana=308B;rukatakana=30EB;rukatakanahalfwidth=FF99;rupeemarkbengali=09F2;"
  "rupeesignbengali=09F3;rupiah=F6DD;ruthai=0E24;rvocalicbengali=098B;rvocalicdeva=090B;rvocalicguj"
  "arati=0A8B;rvocalicvowelsignbengali=09C3;rvocalicvowelsigndeva=0943;rvocalicvowelsigngujarati=0A"
  "C3;s=0073;sabengali=09B8;sacute=015B;sacutedotaccent=1E65;sadarabic=0635;sadeva=0938;sadfinalara"
  "bic=FEBA;sadinitialarabic=FEBB;sadmedialarabic=FEBC;sagujarati=0AB8;sagurmukhi=0A38;sahiragana=3"
  "055;sakatakana=30B5;sakatakanahalfwidth=FF7B;sallallahoualayhewasallamarabic=FDFA;samekh=05E1;sa"
  "mekhdagesh=FB41;samekhdageshhebrew=FB41;samekhhebrew=05E1;saraaathai=0E32;saraaethai=0E41;saraai"
  "maimalaithai=0E44;saraaimaimuanthai=0E43;saraamthai=0E33;saraathai=0E30;saraethai=0E40;saraiilef"
  "tthai=F886;saraiithai=0E35;saraileftthai=F885;saraithai=0E34;saraothai=0E42;saraueeleftthai=F888"
  ";saraueethai=0E37;saraueleftthai=F887;sarauethai=0E36;sarauthai=0E38;sarauuthai=0E39;sbopomofo=3"
  "119;scaron=0161;scarondotaccent=1E67;scedilla=015F;schwa=0259;schwacyrillic=04D9;schwadieresiscy"
  "rillic=04DB;schwahook=025A;scircle=24E2;scircumflex=015D;scommaaccent=0219;sdotaccent=1E61;sdotb"
  "elow=1E63;sdotbelowdotaccent=1E69;seagullbelowcmb=033C;second=2033;secondtonechinese=02CA;sectio"
  "n=00A7;seenarabic=0633;seenfinalarabic=FEB2;seeninitialarabic=FEB3;seenmedialarabic=FEB4;segol=0"
  "5B6;segol13=05B6;segol1f=05B6;segol2c=05B6;segolhebrew=05B6;segolnarrowhebrew=05B6;segolquarterh"
  "ebrew=05B6;segoltahebrew=0592;segolwidehebrew=05B6;seharmenian=057D;sehiragana=305B;sekatakana=3"
  "0BB;sekatakanahalfwidth=FF7E;semicolon=003B;semicolonarabic=061B;semicolonmonospace=FF1B;semicol"
  "onsmall=FE54;semivoicedmarkkana=309C;semivoicedmarkkanahalfwidth=FF9F;sentisquare=3322;sentosqua"
  "re=3323;seven=0037;sevenarabic=0667;sevenbengali=09ED;sevencircle=2466;sevencircleinversesansser"
  "if=2790;sevendeva=096D;seveneighths=215E;sevengujarati=0AED;sevengurmukhi=0A6D;sevenhackarabic=0"
  "667;sevenhangzhou=3027;sevenideographicparen=3226;seveninferior=2087;sevenmonospace=FF17;sevenol"
  "dstyle=F737;sevenparen=247A;sevenperiod=248E;sevenpersian=06F7;sevenroman=2176;sevensuperior=207"
  "7;seventeencircle=2470;seventeenparen=2484;seventeenperiod=2498;seventhai=0E57;sfthyphen=00AD;sh"
  "aarmenian=0577;shabengali=09B6;shacyrillic=0448;shaddaarabic=0651;shaddadammaarabic=FC61;shaddad"
  "ammatanarabic=FC5E;shaddafathaarabic=FC60;shaddafathatanarabic=0651064B;shaddakasraarabic=FC62;s"
  "haddakasratanarabic=FC5F;shade=2592;shadedark=2593;shadelight=2591;shademedium=2592;shadeva=0936"
  ";shagujarati=0AB6;shagurmukhi=0A36;shalshelethebrew=0593;sharp=266F;shbopomofo=3115;shchacyrilli"
  "c=0449;sheenarabic=0634;sheenfinalarabic=FEB6;sheeninitialarabic=FEB7;sheenmedialarabic=FEB8;she"
  "icoptic=03E3;sheqel=20AA;sheqelhebrew=20AA;sheva=05B0;sheva115=05B0;sheva15=05B0;sheva22=05B0;sh"
  "eva2e=05B0;shevahebrew=05B0;shevanarrowhebrew=05B0;shevaquarterhebrew=05B0;shevawidehebrew=05B0;"
  "shhacyrillic=04BB;shimacoptic=03ED;shin=05E9;shindagesh=FB49;shindageshhebrew=FB49;shindageshshi"
  "ndot=FB2C;shindageshshindothebrew=FB2C;shindageshsindot=FB2D;shindageshsindothebrew=FB2D;shindot"
  "hebrew=05C1;shinhebrew=05E9;shinshindot=FB2A;shinshindothebrew=FB2A;shinsindot=FB2B;shinsindothe"
  "brew=FB2B;shook=0282;sigma=03C3;sigma1=03C2;sigmafinal=03C2;sigmalunatesymbolgreek=03F2;sihiraga"
  "na=3057;sikatakana=30B7;sikatakanahalfwidth=FF7C;siluqhebrew=05BD;siluqlefthebrew=05BD;similar=2"
  "23C;similarequal=2243;sindothebrew=05C2;siosacirclekorean=3274;siosaparenkorean=3214;sioscieucko"
  "rean=317E;sioscirclekorean=3266;sioskiyeokkorean=317A;sioskorean=3145;siosnieunkorean=317B;siosp"
  "arenkorean=3206;siospieupkorean=317D;siostikeutkorean=317C;six=0036;sixarabic=0666;sixbengali=09"
  "EC;sixcircle=2465;sixcircleinversesansserif=278F;sixdeva=096C;sixgujarati=0AEC;sixgurmukhi=0A6C;"
  "sixhackarabic=0666;sixhangzhou=3026;sixideographicparen=3225;sixinferior=2086;sixmonospace=FF16;"
  "sixoldstyle=F736;sixparen=2479;sixperiod=248D;sixpersian=06F6;sixroman=2175;sixsuperior=2076;six"
  "teencircle=246F;sixteencurrencydenominatorbengali=09F9;sixteenparen=2483;sixteenperiod=2497;sixt"
  "hai=0E56;slash=002F;slashmonospace=FF0F;slong=017F;slongdotaccent=1E9B;slurabove=2322;slurbelow="
  "2323;smileface=263A;smonospace=FF53;sofpasuqhebrew=05C3;softhyphen=00AD;softsigncyrillic=044C;so"
  "hiragana=305D;sokatakana=30BD;sokatakanahalfwidth=FF7F;soliduslongoverlaycmb=0338;solidusshortov"
  "erlaycmb=0337;sorusithai=0E29;sosalathai=0E28;sosothai=0E0B;sosuathai=0E2A;space=0020;spacehacka"
  "rabic=0020;spade=2660;spadesuitblack=2660;spadesuitwhite=2664;sparen=24AE;square=25A1;squarebelo"
  "wcmb=033B;squarecc=33C4;squarecm=339D;squarediagonalcrosshatchfill=25A9;squarehorizontalfill=25A"
  "4;squarekg=338F;squarekm=339E;squarekmcapital=33CE;squareln=33D1;squarelog=33D2;squaremg=338E;sq"
  "uaremil=33D5;squaremm=339C;squaremsquared=33A1;squareorthogonalcrosshatchfill=25A6;squaresolid=2"
  "5A0;squareupperlefttolowerrightfill=25A7;squareupperrighttolowerleftfill=25A8;squareverticalfill"
  "=25A5;squarewhitewithsmallblack=25A3;srsquare=33DB;ssabengali=09B7;ssadeva=0937;ssagujarati=0AB7"
  ";ssangcieuckorean=3149;ssanghieuhkorean=3185;ssangieungkorean=3180;ssangkiyeokkorean=3132;ssangn"
  "ieunkorean=3165;ssangpieupkorean=3143;ssangsioskorean=3146;ssangtikeutkorean=3138;ssuperior=F6F2"
  ";star=22C6;sterling=00A3;sterlingmonospace=FFE1;strokelongoverlaycmb=0336;strokeshortoverlaycmb="
  "0335;subset=2282;subsetnoteql=228A;subsetnotequal=228A;subsetorequal=2286;subsetsqequal=2291;suc"
  "ceeds=227B;suchthat=220B;suhiragana=3059;sukatakana=30B9;sukatakanahalfwidth=FF7D;sukunarabic=06"
  "52;summation=2211;sun=263C;superset=2283;supersetnoteql=228B;supersetnotequal=228B;supersetorequ"
  "al=2287;supersetsqequal=2292;svsquare=33DC;syouwaerasquare=337C;t=0074;tabengali=09A4;tackdown=2"
  "2A4;tackleft=22A3;tadeva=0924;tagujarati=0AA4;tagurmukhi=0A24;taharabic=0637;tahfinalarabic=FEC2"
  ";tahinitialarabic=FEC3;tahiragana=305F;tahmedialarabic=FEC4;taisyouerasquare=337D;takatakana=30B"
  "F;takatakanahalfwidth=FF80;tatweelarabic=0640;tau=03C4;tav=05EA;tavdages=FB4A;tavdagesh=FB4A;tav"
  "dageshhebrew=FB4A;tavhebrew=05EA;tbar=0167;tbopomofo=310A;tcaron=0165;tccurl=02A8;tcedilla=0163;"
  "tcheharabic=0686;tchehfinalarabic=FB7B;tchehinitialarabic=FB7C;tchehmedialarabic=FB7D;tchehmeemi"
  "nitialarabic=FB7CFEE4;tcircle=24E3;tcircumflexbelow=1E71;tcommaaccent=0163;tdieresis=1E97;tdotac"
  "cent=1E6B;tdotbelow=1E6D;tecyrillic=0442;tedescendercyrillic=04AD;teharabic=062A;tehfinalarabic="
  "FE96;tehhahinitialarabic=FCA2;tehhahisolatedarabic=FC0C;tehinitialarabic=FE97;tehiragana=3066;te"
  "hjeeminitialarabic=FCA1;tehjeemisolatedarabic=FC0B;tehmarbutaarabic=0629;tehmarbutafinalarabic=F"
  "E94;tehmedialarabic=FE98;tehmeeminitialarabic=FCA4;tehmeemisolatedarabic=FC0E;tehnoonfinalarabic"
  "=FC73;tekatakana=30C6;tekatakanahalfwidth=FF83;telephone=2121;telephoneblack=260E;telishagedolah"
  "ebrew=05A0;telishaqetanahebrew=05A9;tencircle=2469;tenideographicparen=3229;tenparen=247D;tenper"
  "iod=2491;tenroman=2179;tesh=02A7;tet=05D8;tetdagesh=FB38;tetdageshhebrew=FB38;tethebrew=05D8;tet"
  "secyrillic=04B5;tevirhebrew=059B;tevirlefthebrew=059B;thabengali=09A5;thadeva=0925;thagujarati=0"
  "AA5;thagurmukhi=0A25;thalarabic=0630;thalfinalarabic=FEAC;thanthakhatlowleftthai=F898;thanthakha"
  "tlowrightthai=F897;thanthakhatthai=0E4C;thanthakhatupperleftthai=F896;theharabic=062B;thehfinala"
  "rabic=FE9A;thehinitialarabic=FE9B;thehmedialarabic=FE9C;thereexists=2203;therefore=2234;theta=03"
  "B8;theta1=03D1;thetasymbolgreek=03D1;thieuthacirclekorean=3279;thieuthaparenkorean=3219;thieuthc"
  "irclekorean=326B;thieuthkorean=314C;thieuthparenkorean=320B;thirteencircle=246C;thirteenparen=24"
  "80;thirteenperiod=2494;thonangmonthothai=0E11;thook=01AD;thophuthaothai=0E12;thorn=00FE;thothaha"
  "nthai=0E17;thothanthai=0E10;thothongthai=0E18;thothungthai=0E16;thousandcyrillic=0482;thousandss"
  "eparatorarabic=066C;thousandsseparatorpersian=066C;three=0033;threearabic=0663;threebengali=09E9"
  ";threecircle=2462;threecircleinversesansserif=278C;threedeva=0969;threeeighths=215C;threegujarat"
  "i=0AE9;threegurmukhi=0A69;threehackarabic=0663;threehangzhou=3023;threeideographicparen=3222;thr"
  "eeinferior=2083;threemonospace=FF13;threenumeratorbengali=09F6;threeoldstyle=F733;threeparen=247"
  "6;threeperiod=248A;threepersian=06F3;threequarters=00BE;threequartersemdash=F6DE;threeroman=2172"
  ";threesuperior=00B3;threethai=0E53;thzsquare=3394;tie=2040;tihiragana=3061;tikatakana=30C1;tikat"
  "akanahalfwidth=FF81;tikeutacirclekorean=3270;tikeutaparenkorean=3210;tikeutcirclekorean=3262;tik"
  "eutkorean=3137;tikeutparenkorean=3202;tilde=02DC;tildebelowcmb=0330;tildecmb=0303;tildecomb=0303"
  ";tildedoublecmb=0360;tildeoperator=223C;tildeoverlaycmb=0334;tildeverticalcmb=033E;timescircle=2"
  "297;tipehahebrew=0596;tipehalefthebrew=0596;tippigurmukhi=0A70;titlocyrilliccmb=0483;tiwnarmenia"
  "n=057F;tlinebelow=1E6F;tmonospace=FF54;toarmenian=0569;tohiragana=3068;tokatakana=30C8;tokatakan"
  "ahalfwidth=FF84;tonebarextrahighmod=02E5;tonebarextralowmod=02E9;tonebarhighmod=02E6;tonebarlowm"
  "od=02E8;tonebarmidmod=02E7;tonefive=01BD;tonesix=0185;tonetwo=01A8;tonos=0384;tonsquare=3327;top"
  "atakthai=0E0F;tortoiseshellbracketleft=3014;tortoiseshellbracketleftsmall=FE5D;tortoiseshellbrac"
  "ketleftvertical=FE39;tortoiseshellbracketright=3015;tortoiseshellbracketrightsmall=FE5E;tortoise"
  "shellbracketrightvertical=FE3A;totaothai=0E15;tpalatalhook=01AB;tparen=24AF;trademark=2122;trade"
  "marksans=2122;trademarkserif=2122;tretroflexhook=0288;triagdn=25BC;triaglf=25C4;triagrt=25BA;tri"
  "agup=25B2;triangle=25B3;triangleinv=25BD;triangleleft=25C1;triangleright=25B7;ts=02A6;tsadi=05E6"
  ";tsadidagesh=FB46;tsadidageshhebrew=FB46;tsadihebrew=05E6;tsecyrillic=0446;tsere=05B5;tsere12=05"
  "B5;tsere1e=05B5;tsere2b=05B5;tserehebrew=05B5;tserenarrowhebrew=05B5;tserequarterhebrew=05B5;tse"
  "rewidehebrew=05B5;tshecyrillic=045B;tsuperior=F6F3;ttabengali=099F;ttadeva=091F;ttagujarati=0A9F"
  ";ttagurmukhi=0A1F;tteharabic=0679;ttehfinalarabic=FB67;ttehinitialarabic=FB68;ttehmedialarabic=F"
  "B69;tthabengali=09A0;tthadeva=0920;tthagujarati=0AA0;tthagurmukhi=0A20;tturned=0287;tuhiragana=3"
  "064;tukatakana=30C4;tukatakanahalfwidth=FF82;turnstileleft=22A2;turnstileright=22A3;tusmallhirag"
  "ana=3063;tusmallkatakana=30C3;tusmallkatakanahalfwidth=FF6F;twelvecircle=246B;twelveparen=247F;t"
  "welveperiod=2493;twelveroman=217B;twentycircle=2473;twentyhangzhou=5344;twentyparen=2487;twentyp"
  "eriod=249B;two=0032;twoarabic=0662;twobengali=09E8;twocircle=2461;twocircleinversesansserif=278B"
  ";twodeva=0968;twodotenleader=2025;twodotleader=2025;twodotleadervertical=FE30;twogujarati=0AE8;t"
  "wogurmukhi=0A68;twohackarabic=0662;twohangzhou=3022;twoideographicparen=3221;twoinferior=2082;tw"
  "omonospace=FF12;twonumeratorbengali=09F5;twooldstyle=F732;twoparen=2475;twoperiod=2489;twopersia"
  "n=06F2;tworoman=2171;twostroke=01BB;twosuperior=00B2;twothai=0E52;twothirds=2154;u=0075;uacute=0"
  "0FA;ubar=0289;ubengali=0989;ubopomofo=3128;ubreve=016D;ucaron=01D4;ucircle=24E4;ucircumflex=00FB"
  ";ucircumflexbelow=1E77;ucyrillic=0443;udattadeva=0951;udblacute=0171;udblgrave=0215;udeva=0909;u"
  "dieresis=00FC;udieresisacute=01D8;udieresisbelow=1E73;udieresiscaron=01DA;udieresiscyrillic=04F1"
  ";udieresisgrave=01DC;udieresismacron=01D6;udotbelow=1EE5;ugrave=00F9;ugujarati=0A89;ugurmukhi=0A"
  "09;uhiragana=3046;uhookabove=1EE7;uhorn=01B0;uhornacute=1EE9;uhorndotbelow=1EF1;uhorngrave=1EEB;"
  "uhornhookabove=1EED;uhorntilde=1EEF;uhungarumlaut=0171;uhungarumlautcyrillic=04F3;uinvertedbreve"
  "=0217;ukatakana=30A6;ukatakanahalfwidth=FF73;ukcyrillic=0479;ukorean=315C;umacron=016B;umacroncy"
  "rillic=04EF;umacrondieresis=1E7B;umatragurmukhi=0A41;umonospace=FF55;underscore=005F;underscored"
  "bl=2017;underscoremonospace=FF3F;underscorevertical=FE33;underscorewavy=FE4F;union=222A;unionmul"
  "ti=228E;unionsq=2294;universal=2200;uogonek=0173;uparen=24B0;upblock=2580;upperdothebrew=05C4;up"
  "silon=03C5;upsilondieresis=03CB;upsilondieresistonos=03B0;upsilonlatin=028A;upsilontonos=03CD;up"
  "tackbelowcmb=031D;uptackmod=02D4;uragurmukhi=0A73;uring=016F;ushortcyrillic=045E;usmallhiragana="
  "3045;usmallkatakana=30A5;usmallkatakanahalfwidth=FF69;ustraightcyrillic=04AF;ustraightstrokecyri"
  "llic=04B1;utilde=0169;utildeacute=1E79;utildebelow=1E75;uubengali=098A;uudeva=090A;uugujarati=0A"
  "8A;uugurmukhi=0A0A;uumatragurmukhi=0A42;uuvowelsignbengali=09C2;uuvowelsigndeva=0942;uuvowelsign"
  "gujarati=0AC2;uvowelsignbengali=09C1;uvowelsigndeva=0941;uvowelsigngujarati=0AC1;v=0076;vadeva=0"
  "935;vagujarati=0AB5;vagurmukhi=0A35;vakatakana=30F7;vav=05D5;vavdagesh=FB35;vavdagesh65=FB35;vav"
  "dageshhebrew=FB35;vavhebrew=05D5;vavholam=FB4B;vavholamhebrew=FB4B;vavvavhebrew=05F0;vavyodhebre"
  "w=05F1;vcircle=24E5;vdotbelow=1E7F;vector=20D7;vecyrillic=0432;veharabic=06A4;vehfinalarabic=FB6"
  "B;vehinitialarabic=FB6C;vehmedialarabic=FB6D;vekatakana=30F9;venus=2640;verticalbar=007C;vertica"
  "llineabovecmb=030D;verticallinebelowcmb=0329;verticallinelowmod=02CC;verticallinemod=02C8;vewarm"
  "enian=057E;vextenddouble=2225;vextendsingle=007C;vhook=028B;vikatakana=30F8;viramabengali=09CD;v"
  "iramadeva=094D;viramagujarati=0ACD;visargabengali=0983;visargadeva=0903;visargagujarati=0A83;vis"
  "iblespace=2423;visualspace=2423;vmonospace=FF56;voarmenian=0578;voicediterationhiragana=309E;voi"
  "cediterationkatakana=30FE;voicedmarkkana=309B;voicedmarkkanahalfwidth=FF9E;vokatakana=30FA;vpare"
  "n=24B1;vtilde=1E7D;vturned=028C;vuhiragana=3094;vukatakana=30F4;w=0077;wacute=1E83;waekorean=315"
  "9;wahiragana=308F;wakatakana=30EF;wakatakanahalfwidth=FF9C;wakorean=3158;wasmallhiragana=308E;wa"
  "smallkatakana=30EE;wattosquare=3357;wavedash=301C;wavyunderscorevertical=FE34;wawarabic=0648;waw"
  "finalarabic=FEEE;wawhamzaabovearabic=0624;wawhamzaabovefinalarabic=FE86;wbsquare=33DD;wcircle=24"
  "E6;wcircumflex=0175;wdieresis=1E85;wdotaccent=1E87;wdotbelow=1E89;wehiragana=3091;weierstrass=21"
  "18;wekatakana=30F1;wekorean=315E;weokorean=315D;wgrave=1E81;whitebullet=25E6;whitecircle=25CB;wh"
  "itecircleinverse=25D9;whitecornerbracketleft=300E;whitecornerbracketleftvertical=FE43;whitecorne"
  "rbracketright=300F;whitecornerbracketrightvertical=FE44;whitediamond=25C7;whitediamondcontaining"
  "blacksmalldiamond=25C8;whitedownpointingsmalltriangle=25BF;whitedownpointingtriangle=25BD;whitel"
  "eftpointingsmalltriangle=25C3;whiteleftpointingtriangle=25C1;whitelenticularbracketleft=3016;whi"
  "telenticularbracketright=3017;whiterightpointingsmalltriangle=25B9;whiterightpointingtriangle=25"
  "B7;whitesmallsquare=25AB;whitesmilingface=263A;whitesquare=25A1;whitestar=2606;whitetelephone=26"
  "0F;whitetortoiseshellbracketleft=3018;whitetortoiseshellbracketright=3019;whiteuppointingsmalltr"
  "iangle=25B5;whiteuppointingtriangle=25B3;wihiragana=3090;wikatakana=30F0;wikorean=315F;wmonospac"
  "e=FF57;wohiragana=3092;wokatakana=30F2;wokatakanahalfwidth=FF66;won=20A9;wonmonospace=FFE6;wowae"
  "nthai=0E27;wparen=24B2;wreathproduct=2240;wring=1E98;wsuperior=02B7;wturned=028D;wynn=01BF;x=007"
  "8;xabovecmb=033D;xbopomofo=3112;xcircle=24E7;xdieresis=1E8D;xdotaccent=1E8B;xeharmenian=056D;xi="
  "03BE;xmonospace=FF58;xparen=24B3;xsuperior=02E3;y=0079;yaadosquare=334E;yabengali=09AF;yacute=00"
  "FD;yadeva=092F;yaekorean=3152;yagujarati=0AAF;yagurmukhi=0A2F;yahiragana=3084;yakatakana=30E4;ya"
  "katakanahalfwidth=FF94;yakorean=3151;yamakkanthai=0E4E;yasmallhiragana=3083;yasmallkatakana=30E3"
  ";yasmallkatakanahalfwidth=FF6C;yatcyrillic=0463;ycircle=24E8;ycircumflex=0177;ydieresis=00FF;ydo"
  "taccent=1E8F;ydotbelow=1EF5;yeharabic=064A;yehbarreearabic=06D2;yehbarreefinalarabic=FBAF;yehfin"
  "alarabic=FEF2;yehhamzaabovearabic=0626;yehhamzaabovefinalarabic=FE8A;yehhamzaaboveinitialarabic="
  "FE8B;yehhamzaabovemedialarabic=FE8C;yehinitialarabic=FEF3;yehmedialarabic=FEF4;yehmeeminitialara"
  "bic=FCDD;yehmeemisolatedarabic=FC58;yehnoonfinalarabic=FC94;yehthreedotsbelowarabic=06D1;yekorea"
  "n=3156;yen=00A5;yenmonospace=FFE5;yeokorean=3155;yeorinhieuhkorean=3186;yerahbenyomohebrew=05AA;"
  "yerahbenyomolefthebrew=05AA;yericyrillic=044B;yerudieresiscyrillic=04F9;yesieungkorean=3181;yesi"
  "eungpansioskorean=3183;yesieungsioskorean=3182;yetivhebrew=059A;ygrave=1EF3;yhook=01B4;yhookabov"
  "e=1EF7;yiarmenian=0575;yicyrillic=0457;yikorean=3162;yinyang=262F;yiwnarmenian=0582;ymonospace=F"
  "F59;yod=05D9;yoddagesh=FB39;yoddageshhebrew=FB39;yodhebrew=05D9;yodyodhebrew=05F2;yodyodpatahheb"
  "rew=FB1F;yohiragana=3088;yoikorean=3189;yokatakana=30E8;yokatakanahalfwidth=FF96;yokorean=315B;y"
  "osmallhiragana=3087;yosmallkatakana=30E7;yosmallkatakanahalfwidth=FF6E;yotgreek=03F3;yoyaekorean"
  "=3188;yoyakorean=3187;yoyakthai=0E22;yoyingthai=0E0D;yparen=24B4;ypogegrammeni=037A;ypogegrammen"
  "igreekcmb=0345;yr=01A6;yring=1E99;ysuperior=02B8;ytilde=1EF9;yturned=028E;yuhiragana=3086;yuikor"
  "ean=318C;yukatakana=30E6;yukatakanahalfwidth=FF95;yukorean=3160;yusbigcyrillic=046B;yusbigiotifi"
  "edcyrillic=046D;yuslittlecyrillic=0467;yuslittleiotifiedcyrillic=0469;yusmallhiragana=3085;yusma"
  "llkatakana=30E5;yusmallkatakanahalfwidth=FF6D;yuyekorean=318B;yuyeokorean=318A;yyabengali=09DF;y"
  "yadeva=095F;z=007A;zaarmenian=0566;zacute=017A;zadeva=095B;zagurmukhi=0A5B;zaharabic=0638;zahfin"
  "alarabic=FEC6;zahinitialarabic=FEC7;zahiragana=3056;zahmedialarabic=FEC8;zainarabic=0632;zainfin"
  "alarabic=FEB0;zakatakana=30B6;zaqefgadolhebrew=0595;zaqefqatanhebrew=0594;zarqahebrew=0598;zayin"
  "=05D6;zayindagesh=FB36;zayindageshhebrew=FB36;zayinhebrew=05D6;zbopomofo=3117;zcaron=017E;zcircl"
  "e=24E9;zcircumflex=1E91;zcurl=0291;zdot=017C;zdotaccent=017C;zdotbelow=1E93;zecyrillic=0437;zede"
  "scendercyrillic=0499;zedieresiscyrillic=04DF;zehiragana=305C;zekatakana=30BC;zero=0030;zeroarabi"
  "c=0660;zerobengali=09E6;zerodeva=0966;zerogujarati=0AE6;zerogurmukhi=0A66;zerohackarabic=0660;ze"
  "roinferior=2080;zeromonospace=FF10;zerooldstyle=F730;zeropersian=06F0;zerosuperior=2070;zerothai"
  "=0E50;zerowidthjoiner=FEFF;zerowidthnonjoiner=200C;zerowidthspace=200B;zeta=03B6;zhbopomofo=3113"
  ";zhearmenian=056A;zhebrevecyrillic=04C2;zhecyrillic=0436;zhedescendercyrillic=0497;zhedieresiscy"
  "rillic=04DD;zihiragana=3058;zikatakana=30B8;zinorhebrew=05AE;zlinebelow=1E95;zmonospace=FF5A;zoh"
  "iragana=305E;zokatakana=30BE;zparen=24B5;zretroflexhook=0290;zstroke=01B6;zuhiragana=305A;zukata"
  "kana=30BA;";
constexpr char dingbat_list[] =
  ";a1=2701;a10=2721;a100=275E;a101=2761;a102=2762;a103=2763;a104=2764;a105=2710;a106=2765;a107=276"
  "6;a108=2767;a109=2660;a11=261B;a110=2665;a111=2666;a112=2663;a117=2709;a118=2708;a119=2707;a12=2"
  "61E;a120=2460;a121=2461;a122=2462;a123=2463;a124=2464;a125=2465;a126=2466;a127=2467;a128=2468;a1"
  "29=2469;a13=270C;a130=2776;a131=2777;a132=2778;a133=2779;a134=277A;a135=277B;a136=277C;a137=277D"
  ";a138=277E;a139=277F;a14=270D;a140=2780;a141=2781;a142=2782;a143=2783;a144=2784;a145=2785;a146=2"
  "786;a147=2787;a148=2788;a149=2789;a15=270E;a150=278A;a151=278B;a152=278C;a153=278D;a154=278E;a15"
  "5=278F;a156=2790;a157=2791;a158=2792;a159=2793;a16=270F;a160=2794;a161=2192;a162=27A3;a163=2194;"
  "a164=2195;a165=2799;a166=279B;a167=279C;a168=279D;a169=279E;a17=2711;a170=279F;a171=27A0;a172=27"
  "A1;a173=27A2;a174=27A4;a175=27A5;a176=27A6;a177=27A7;a178=27A8;a179=27A9;a18=2712;a180=27AB;a181"
  "=27AD;a182=27AF;a183=27B2;a184=27B3;a185=27B5;a186=27B8;a187=27BA;a188=27BB;a189=27BC;a19=2713;a"
  "190=27BD;a191=27BE;a192=279A;a193=27AA;a194=27B6;a195=27B9;a196=2798;a197=27B4;a198=27B7;a199=27"
  "AC;a2=2702;a20=2714;a200=27AE;a201=27B1;a202=2703;a203=2750;a204=2752;a205=276E;a206=2770;a21=27"
  "15;a22=2716;a23=2717;a24=2718;a25=2719;a26=271A;a27=271B;a28=271C;a29=2722;a3=2704;a30=2723;a31="
  "2724;a32=2725;a33=2726;a34=2727;a35=2605;a36=2729;a37=272A;a38=272B;a39=272C;a4=260E;a40=272D;a4"
  "1=272E;a42=272F;a43=2730;a44=2731;a45=2732;a46=2733;a47=2734;a48=2735;a49=2736;a5=2706;a50=2737;"
  "a51=2738;a52=2739;a53=273A;a54=273B;a55=273C;a56=273D;a57=273E;a58=273F;a59=2740;a6=271D;a60=274"
  "1;a61=2742;a62=2743;a63=2744;a64=2745;a65=2746;a66=2747;a67=2748;a68=2749;a69=274A;a7=271E;a70=2"
  "74B;a71=25CF;a72=274D;a73=25A0;a74=274F;a75=2751;a76=25B2;a77=25BC;a78=25C6;a79=2756;a8=271F;a81"
  "=25D7;a82=2758;a83=2759;a84=275A;a85=276F;a86=2771;a87=2772;a88=2773;a89=2768;a9=2720;a90=2769;a"
  "91=276C;a92=276D;a93=276A;a94=276B;a95=2774;a96=2775;a97=275B;a98=275C;a99=275D;";
constexpr char16_t standard_encoding[] = {
  0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
  32, 33, 34, 35, 36, 37, 38, 8217, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55,
  56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79,
  80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 8216, 97, 98, 99, 100, 101, 102,
  103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115, 116, 117, 118, 119, 120, 121,
  122, 123, 124, 125, 126, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
  0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 161, 162, 163, 8260, 165, 402, 167, 164, 39, 8220, 171, 8249, 8250,
  64257, 64258, 0, 8211, 8224, 8225, 183, 0, 182, 8226, 8218, 8222, 8221, 187, 8230, 8240, 0, 191,
  0, 96, 180, 710, 732, 175, 728, 729, 168, 0, 730, 184, 0, 733, 731, 711, 8212, 0, 0, 0, 0, 0, 0,
  0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 198, 0, 170, 0, 0, 0, 0, 321, 216, 338, 186, 0, 0, 0, 0, 0, 230, 0,
  0, 0, 305, 0, 0, 322, 248, 339, 223, 0, 0, 0, 0
};
constexpr char16_t symbol_encoding[] = {
  0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
  32, 33, 8704, 35, 8707, 37, 38, 8715, 40, 41, 8727, 43, 44, 8722, 46, 47, 48, 49, 50, 51, 52, 53,
  54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 8773, 913, 914, 935, 8710, 917, 934, 915, 919, 921, 977,
  922, 923, 924, 925, 927, 928, 920, 929, 931, 932, 933, 962, 8486, 926, 936, 918, 91, 8756, 93,
  8869, 95, 63717, 945, 946, 967, 948, 949, 966, 947, 951, 953, 981, 954, 955, 181, 957, 959, 960,
  952, 961, 963, 964, 965, 982, 969, 958, 968, 950, 123, 124, 125, 8764, 0, 0, 0, 0, 0, 0, 0, 0, 0,
  0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 8364, 978, 8242, 8804,
  8260, 8734, 402, 9827, 9830, 9829, 9824, 8596, 8592, 8593, 8594, 8595, 176, 177, 8243, 8805, 215,
  8733, 8706, 8226, 247, 8800, 8801, 8776, 8230, 9168, 63719, 8629, 8501, 8465, 8476, 8472, 8855,
  8853, 8709, 8745, 8746, 8835, 8839, 8836, 8834, 8838, 8712, 8713, 8736, 8711, 174, 169, 8482,
  8719, 8730, 8901, 172, 8743, 8744, 8660, 8656, 8657, 8658, 8659, 9674, 9001, 174, 169, 8482, 8721,
  9115, 9116, 9117, 9121, 9122, 9123, 9127, 9128, 9129, 9130, 0, 9002, 8747, 8992, 63733, 8993,
  9118, 9119, 9120, 9124, 9125, 9126, 9131, 9132, 9133, 0
};
constexpr char16_t dingbats_encoding[] = {
  0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
  32, 9985, 9986, 9987, 9988, 9742, 9990, 9991, 9992, 9993, 9755, 9758, 9996, 9997, 9998, 9999,
  10000, 10001, 10002, 10003, 10004, 10005, 10006, 10007, 10008, 10009, 10010, 10011, 10012, 10013,
  10014, 10015, 10016, 10017, 10018, 10019, 10020, 10021, 10022, 10023, 9733, 10025, 10026, 10027,
  10028, 10029, 10030, 10031, 10032, 10033, 10034, 10035, 10036, 10037, 10038, 10039, 10040, 10041,
  10042, 10043, 10044, 10045, 10046, 10047, 10048, 10049, 10050, 10051, 10052, 10053, 10054, 10055,
  10056, 10057, 10058, 10059, 9679, 10061, 9632, 10063, 10064, 10065, 10066, 9650, 9660, 9670,
  10070, 9687, 10072, 10073, 10074, 10075, 10076, 10077, 10078, 0, 10088, 10089, 10090, 10091,
  10092, 10093, 10094, 10095, 10096, 10097, 10098, 10099, 10100, 10101, 0, 0, 0, 0, 0, 0, 0, 0, 0,
  0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 10081, 10082, 10083, 10084, 10085, 10086, 10087, 9827, 9830, 9829,
  9824, 9312, 9313, 9314, 9315, 9316, 9317, 9318, 9319, 9320, 9321, 10102, 10103, 10104, 10105,
  10106, 10107, 10108, 10109, 10110, 10111, 10112, 10113, 10114, 10115, 10116, 10117, 10118, 10119,
  10120, 10121, 10122, 10123, 10124, 10125, 10126, 10127, 10128, 10129, 10130, 10131, 10132, 8594,
  8596, 8597, 10136, 10137, 10138, 10139, 10140, 10141, 10142, 10143, 10144, 10145, 10146, 10147,
  10148, 10149, 10150, 10151, 10152, 10153, 10154, 10155, 10156, 10157, 10158, 10159, 0, 10161,
  10162, 10163, 10164, 10165, 10166, 10167, 10168, 10169, 10170, 10171, 10172, 10173, 10174, 0
};
constexpr char16_t windows_encoding[] = {
  0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
  32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55,
  56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79,
  80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102,
  103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115, 116, 117, 118, 119, 120, 121,
  122, 123, 124, 125, 126, 8226, 8364, 8226, 8218, 402, 8222, 8230, 8224, 8225, 710, 8240, 352,
  8249, 338, 8226, 381, 8226, 8226, 8216, 8217, 8220, 8221, 8226, 8211, 8212, 732, 8482, 353, 8250,
  339, 8226, 382, 376, 160, 161, 162, 163, 164, 165, 166, 167, 168, 169, 170, 171, 172, 173, 174,
  175, 176, 177, 178, 179, 180, 181, 182, 183, 184, 185, 186, 187, 188, 189, 190, 191, 192, 193,
  194, 195, 196, 197, 198, 199, 200, 201, 202, 203, 204, 205, 206, 207, 208, 209, 210, 211, 212,
  213, 214, 215, 216, 217, 218, 219, 220, 221, 222, 223, 224, 225, 226, 227, 228, 229, 230, 231,
  232, 233, 234, 235, 236, 237, 238, 239, 240, 241, 242, 243, 244, 245, 246, 247, 248, 249, 250,
  251, 252, 253, 254, 255
};
constexpr char16_t mac_encoding[] = {
  0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
  32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55,
  56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79,
  80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102,
  103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115, 116, 117, 118, 119, 120, 121,
  122, 123, 124, 125, 126, 0, 196, 197, 199, 201, 209, 214, 220, 225, 224, 226, 228, 227, 229, 231,
  233, 232, 234, 235, 237, 236, 238, 239, 241, 243, 242, 244, 246, 245, 250, 249, 251, 252, 8224,
  176, 162, 163, 167, 8226, 182, 223, 174, 169, 8482, 180, 168, 8800, 198, 216, 8734, 177, 8804,
  8805, 165, 181, 8706, 8721, 8719, 960, 8747, 170, 186, 937, 230, 248, 191, 161, 172, 8730, 402,
  8776, 8710, 171, 187, 8230, 160, 192, 195, 213, 338, 339, 8211, 8212, 8220, 8221, 8216, 8217, 247,
  9674, 255, 376, 8260, 164, 8249, 8250, 64257, 64258, 8225, 183, 8218, 8222, 8240, 194, 202, 193,
  203, 200, 205, 206, 207, 204, 211, 212, 63743, 210, 218, 219, 217, 305, 710, 732, 175, 728, 729,
  730, 184, 733, 731, 711
};
constexpr Width helvetica_widths[] = {
  {32,278}, {33,278}, {34,355}, {35,556}, {36,556}, {37,889}, {38,667}, {39,191}, {40,333},
  {41,333}, {42,389}, {43,584}, {44,278}, {45,333}, {46,278}, {47,278}, {48,556}, {49,556},
  {50,556}, {51,556}, {52,556}, {53,556}, {54,556}, {55,556}, {56,556}, {57,556}, {58,278},
  {59,278}, {60,584}, {61,584}, {62,584}, {63,556}, {64,1015}, {65,667}, {66,667}, {67,722},
  {68,722}, {69,667}, {70,611}, {71,778}, {72,722}, {73,278}, {74,500}, {75,667}, {76,556},
  {77,833}, {78,722}, {79,778}, {80,667}, {81,778}, {82,722}, {83,667}, {84,611}, {85,722},
  {86,667}, {87,944}, {88,667}, {89,667}, {90,611}, {91,278}, {92,278}, {93,278}, {94,469},
  {95,556}, {96,333}, {97,556}, {98,556}, {99,500}, {100,556}, {101,556}, {102,278}, {103,556},
  {104,556}, {105,222}, {106,222}, {107,500}, {108,222}, {109,833}, {110,556}, {111,556}, {112,556},
  {113,556}, {114,333}, {115,500}, {116,278}, {117,556}, {118,500}, {119,722}, {120,500}, {121,500},
  {122,500}, {123,334}, {124,260}, {125,334}, {126,584}, {161,333}, {162,556}, {163,556}, {164,556},
  {165,556}, {166,260}, {167,556}, {168,333}, {169,737}, {170,370}, {171,556}, {172,584}, {174,737},
  {175,333}, {176,400}, {177,584}, {178,333}, {179,333}, {180,333}, {181,556}, {182,537}, {183,278},
  {184,333}, {185,333}, {186,365}, {187,556}, {188,834}, {189,834}, {190,834}, {191,611}, {192,667},
  {193,667}, {194,667}, {195,667}, {196,667}, {197,667}, {198,1000}, {199,722}, {200,667},
  {201,667}, {202,667}, {203,667}, {204,278}, {205,278}, {206,278}, {207,278}, {208,722}, {209,722},
  {210,778}, {211,778}, {212,778}, {213,778}, {214,778}, {215,584}, {216,778}, {217,722}, {218,722},
  {219,722}, {220,722}, {221,667}, {222,667}, {223,611}, {224,556}, {225,556}, {226,556}, {227,556},
  {228,556}, {229,556}, {230,889}, {231,500}, {232,556}, {233,556}, {234,556}, {235,556}, {236,278},
  {237,278}, {238,278}, {239,278}, {240,556}, {241,556}, {242,556}, {243,556}, {244,556}, {245,556},
  {246,556}, {247,584}, {248,611}, {249,556}, {250,556}, {251,556}, {252,556}, {253,500}, {254,556},
  {255,500}, {256,667}, {257,556}, {258,667}, {259,556}, {260,667}, {261,556}, {262,722}, {263,500},
  {268,722}, {269,500}, {270,722}, {271,643}, {272,722}, {273,556}, {274,667}, {275,556}, {278,667},
  {279,556}, {280,667}, {281,556}, {282,667}, {283,556}, {286,778}, {287,556}, {290,778}, {291,556},
  {298,278}, {299,278}, {302,278}, {303,222}, {304,278}, {305,278}, {310,667}, {311,500}, {313,556},
  {314,222}, {315,556}, {316,222}, {317,556}, {318,299}, {321,556}, {322,222}, {323,722}, {324,556},
  {325,722}, {326,556}, {327,722}, {328,556}, {332,778}, {333,556}, {336,778}, {337,556},
  {338,1000}, {339,944}, {340,722}, {341,333}, {342,722}, {343,333}, {344,722}, {345,333},
  {346,667}, {347,500}, {350,667}, {351,500}, {352,667}, {353,500}, {354,611}, {355,278}, {356,611},
  {357,317}, {362,722}, {363,556}, {366,722}, {367,556}, {368,722}, {369,556}, {370,722}, {371,556},
  {376,667}, {377,611}, {378,500}, {379,611}, {380,500}, {381,611}, {382,500}, {402,556}, {536,667},
  {537,500}, {710,333}, {711,333}, {728,333}, {729,333}, {730,333}, {731,333}, {732,333}, {733,333},
  {8211,556}, {8212,1000}, {8216,222}, {8217,222}, {8218,222}, {8220,333}, {8221,333}, {8222,333},
  {8224,556}, {8225,556}, {8226,350}, {8230,1000}, {8240,1000}, {8249,333}, {8250,333}, {8260,167},
  {8364,556}, {8482,1000}, {8706,476}, {8710,612}, {8721,600}, {8722,584}, {8730,453}, {8800,549},
  {8804,549}, {8805,549}, {9674,471}, {63171,250}, {64257,500}, {64258,500}
};
constexpr Width helvetica_bold_widths[] = {
  {32,278}, {33,333}, {34,474}, {35,556}, {36,556}, {37,889}, {38,722}, {39,238}, {40,333},
  {41,333}, {42,389}, {43,584}, {44,278}, {45,333}, {46,278}, {47,278}, {48,556}, {49,556},
  {50,556}, {51,556}, {52,556}, {53,556}, {54,556}, {55,556}, {56,556}, {57,556}, {58,333},
  {59,333}, {60,584}, {61,584}, {62,584}, {63,611}, {64,975}, {65,722}, {66,722}, {67,722},
  {68,722}, {69,667}, {70,611}, {71,778}, {72,722}, {73,278}, {74,556}, {75,722}, {76,611},
  {77,833}, {78,722}, {79,778}, {80,667}, {81,778}, {82,722}, {83,667}, {84,611}, {85,722},
  {86,667}, {87,944}, {88,667}, {89,667}, {90,611}, {91,333}, {92,278}, {93,333}, {94,584},
  {95,556}, {96,333}, {97,556}, {98,611}, {99,556}, {100,611}, {101,556}, {102,333}, {103,611},
  {104,611}, {105,278}, {106,278}, {107,556}, {108,278}, {109,889}, {110,611}, {111,611}, {112,611},
  {113,611}, {114,389}, {115,556}, {116,333}, {117,611}, {118,556}, {119,778}, {120,556}, {121,556},
  {122,500}, {123,389}, {124,280}, {125,389}, {126,584}, {161,333}, {162,556}, {163,556}, {164,556},
  {165,556}, {166,280}, {167,556}, {168,333}, {169,737}, {170,370}, {171,556}, {172,584}, {174,737},
  {175,333}, {176,400}, {177,584}, {178,333}, {179,333}, {180,333}, {181,611}, {182,556}, {183,278},
  {184,333}, {185,333}, {186,365}, {187,556}, {188,834}, {189,834}, {190,834}, {191,611}, {192,722},
  {193,722}, {194,722}, {195,722}, {196,722}, {197,722}, {198,1000}, {199,722}, {200,667},
  {201,667}, {202,667}, {203,667}, {204,278}, {205,278}, {206,278}, {207,278}, {208,722}, {209,722},
  {210,778}, {211,778}, {212,778}, {213,778}, {214,778}, {215,584}, {216,778}, {217,722}, {218,722},
  {219,722}, {220,722}, {221,667}, {222,667}, {223,611}, {224,556}, {225,556}, {226,556}, {227,556},
  {228,556}, {229,556}, {230,889}, {231,556}, {232,556}, {233,556}, {234,556}, {235,556}, {236,278},
  {237,278}, {238,278}, {239,278}, {240,611}, {241,611}, {242,611}, {243,611}, {244,611}, {245,611},
  {246,611}, {247,584}, {248,611}, {249,611}, {250,611}, {251,611}, {252,611}, {253,556}, {254,611},
  {255,556}, {256,722}, {257,556}, {258,722}, {259,556}, {260,722}, {261,556}, {262,722}, {263,556},
  {268,722}, {269,556}, {270,722}, {271,743}, {272,722}, {273,611}, {274,667}, {275,556}, {278,667},
  {279,556}, {280,667}, {281,556}, {282,667}, {283,556}, {286,778}, {287,611}, {290,778}, {291,611},
  {298,278}, {299,278}, {302,278}, {303,278}, {304,278}, {305,278}, {310,722}, {311,556}, {313,611},
  {314,278}, {315,611}, {316,278}, {317,611}, {318,400}, {321,611}, {322,278}, {323,722}, {324,611},
  {325,722}, {326,611}, {327,722}, {328,611}, {332,778}, {333,611}, {336,778}, {337,611},
  {338,1000}, {339,944}, {340,722}, {341,389}, {342,722}, {343,389}, {344,722}, {345,389},
  {346,667}, {347,556}, {350,667}, {351,556}, {352,667}, {353,556}, {354,611}, {355,333}, {356,611},
  {357,389}, {362,722}, {363,611}, {366,722}, {367,611}, {368,722}, {369,611}, {370,722}, {371,611},
  {376,667}, {377,611}, {378,500}, {379,611}, {380,500}, {381,611}, {382,500}, {402,556}, {536,667},
  {537,556}, {710,333}, {711,333}, {728,333}, {729,333}, {730,333}, {731,333}, {732,333}, {733,333},
  {8211,556}, {8212,1000}, {8216,278}, {8217,278}, {8218,278}, {8220,500}, {8221,500}, {8222,500},
  {8224,556}, {8225,556}, {8226,350}, {8230,1000}, {8240,1000}, {8249,333}, {8250,333}, {8260,167},
  {8364,556}, {8482,1000}, {8706,494}, {8710,612}, {8721,600}, {8722,584}, {8730,549}, {8800,549},
  {8804,549}, {8805,549}, {9674,494}, {63171,250}, {64257,611}, {64258,611}
};
constexpr Width times_roman_widths[] = {
  {32,250}, {33,333}, {34,408}, {35,500}, {36,500}, {37,833}, {38,778}, {39,180}, {40,333},
  {41,333}, {42,500}, {43,564}, {44,250}, {45,333}, {46,250}, {47,278}, {48,500}, {49,500},
  {50,500}, {51,500}, {52,500}, {53,500}, {54,500}, {55,500}, {56,500}, {57,500}, {58,278},
  {59,278}, {60,564}, {61,564}, {62,564}, {63,444}, {64,921}, {65,722}, {66,667}, {67,667},
  {68,722}, {69,611}, {70,556}, {71,722}, {72,722}, {73,333}, {74,389}, {75,722}, {76,611},
  {77,889}, {78,722}, {79,722}, {80,556}, {81,722}, {82,667}, {83,556}, {84,611}, {85,722},
  {86,722}, {87,944}, {88,722}, {89,722}, {90,611}, {91,333}, {92,278}, {93,333}, {94,469},
  {95,500}, {96,333}, {97,444}, {98,500}, {99,444}, {100,500}, {101,444}, {102,333}, {103,500},
  {104,500}, {105,278}, {106,278}, {107,500}, {108,278}, {109,778}, {110,500}, {111,500}, {112,500},
  {113,500}, {114,333}, {115,389}, {116,278}, {117,500}, {118,500}, {119,722}, {120,500}, {121,500},
  {122,444}, {123,480}, {124,200}, {125,480}, {126,541}, {161,333}, {162,500}, {163,500}, {164,500},
  {165,500}, {166,200}, {167,500}, {168,333}, {169,760}, {170,276}, {171,500}, {172,564}, {174,760},
  {175,333}, {176,400}, {177,564}, {178,300}, {179,300}, {180,333}, {181,500}, {182,453}, {183,250},
  {184,333}, {185,300}, {186,310}, {187,500}, {188,750}, {189,750}, {190,750}, {191,444}, {192,722},
  {193,722}, {194,722}, {195,722}, {196,722}, {197,722}, {198,889}, {199,667}, {200,611}, {201,611},
  {202,611}, {203,611}, {204,333}, {205,333}, {206,333}, {207,333}, {208,722}, {209,722}, {210,722},
  {211,722}, {212,722}, {213,722}, {214,722}, {215,564}, {216,722}, {217,722}, {218,722}, {219,722},
  {220,722}, {221,722}, {222,556}, {223,500}, {224,444}, {225,444}, {226,444}, {227,444}, {228,444},
  {229,444}, {230,667}, {231,444}, {232,444}, {233,444}, {234,444}, {235,444}, {236,278}, {237,278},
  {238,278}, {239,278}, {240,500}, {241,500}, {242,500}, {243,500}, {244,500}, {245,500}, {246,500},
  {247,564}, {248,500}, {249,500}, {250,500}, {251,500}, {252,500}, {253,500}, {254,500}, {255,500},
  {256,722}, {257,444}, {258,722}, {259,444}, {260,722}, {261,444}, {262,667}, {263,444}, {268,667},
  {269,444}, {270,722}, {271,588}, {272,722}, {273,500}, {274,611}, {275,444}, {278,611}, {279,444},
  {280,611}, {281,444}, {282,611}, {283,444}, {286,722}, {287,500}, {290,722}, {291,500}, {298,333},
  {299,278}, {302,333}, {303,278}, {304,333}, {305,278}, {310,722}, {311,500}, {313,611}, {314,278},
  {315,611}, {316,278}, {317,611}, {318,344}, {321,611}, {322,278}, {323,722}, {324,500}, {325,722},
  {326,500}, {327,722}, {328,500}, {332,722}, {333,500}, {336,722}, {337,500}, {338,889}, {339,722},
  {340,667}, {341,333}, {342,667}, {343,333}, {344,667}, {345,333}, {346,556}, {347,389}, {350,556},
  {351,389}, {352,556}, {353,389}, {354,611}, {355,278}, {356,611}, {357,326}, {362,722}, {363,500},
  {366,722}, {367,500}, {368,722}, {369,500}, {370,722}, {371,500}, {376,722}, {377,611}, {378,444},
  {379,611}, {380,444}, {381,611}, {382,444}, {402,500}, {536,556}, {537,389}, {710,333}, {711,333},
  {728,333}, {729,333}, {730,333}, {731,333}, {732,333}, {733,333}, {8211,500}, {8212,1000},
  {8216,333}, {8217,333}, {8218,333}, {8220,444}, {8221,444}, {8222,444}, {8224,500}, {8225,500},
  {8226,350}, {8230,1000}, {8240,1000}, {8249,333}, {8250,333}, {8260,167}, {8364,500}, {8482,980},
  {8706,476}, {8710,612}, {8721,600}, {8722,564}, {8730,453}, {8800,549}, {8804,549}, {8805,549},
  {9674,471}, {63171,250}, {64257,556}, {64258,556}
};
constexpr Width times_bold_widths[] = {
  {32,250}, {33,333}, {34,555}, {35,500}, {36,500}, {37,1000}, {38,833}, {39,278}, {40,333},
  {41,333}, {42,500}, {43,570}, {44,250}, {45,333}, {46,250}, {47,278}, {48,500}, {49,500},
  {50,500}, {51,500}, {52,500}, {53,500}, {54,500}, {55,500}, {56,500}, {57,500}, {58,333},
  {59,333}, {60,570}, {61,570}, {62,570}, {63,500}, {64,930}, {65,722}, {66,667}, {67,722},
  {68,722}, {69,667}, {70,611}, {71,778}, {72,778}, {73,389}, {74,500}, {75,778}, {76,667},
  {77,944}, {78,722}, {79,778}, {80,611}, {81,778}, {82,722}, {83,556}, {84,667}, {85,722},
  {86,722}, {87,1000}, {88,722}, {89,722}, {90,667}, {91,333}, {92,278}, {93,333}, {94,581},
  {95,500}, {96,333}, {97,500}, {98,556}, {99,444}, {100,556}, {101,444}, {102,333}, {103,500},
  {104,556}, {105,278}, {106,333}, {107,556}, {108,278}, {109,833}, {110,556}, {111,500}, {112,556},
  {113,556}, {114,444}, {115,389}, {116,333}, {117,556}, {118,500}, {119,722}, {120,500}, {121,500},
  {122,444}, {123,394}, {124,220}, {125,394}, {126,520}, {161,333}, {162,500}, {163,500}, {164,500},
  {165,500}, {166,220}, {167,500}, {168,333}, {169,747}, {170,300}, {171,500}, {172,570}, {174,747},
  {175,333}, {176,400}, {177,570}, {178,300}, {179,300}, {180,333}, {181,556}, {182,540}, {183,250},
  {184,333}, {185,300}, {186,330}, {187,500}, {188,750}, {189,750}, {190,750}, {191,500}, {192,722},
  {193,722}, {194,722}, {195,722}, {196,722}, {197,722}, {198,1000}, {199,722}, {200,667},
  {201,667}, {202,667}, {203,667}, {204,389}, {205,389}, {206,389}, {207,389}, {208,722}, {209,722},
  {210,778}, {211,778}, {212,778}, {213,778}, {214,778}, {215,570}, {216,778}, {217,722}, {218,722},
  {219,722}, {220,722}, {221,722}, {222,611}, {223,556}, {224,500}, {225,500}, {226,500}, {227,500},
  {228,500}, {229,500}, {230,722}, {231,444}, {232,444}, {233,444}, {234,444}, {235,444}, {236,278},
  {237,278}, {238,278}, {239,278}, {240,500}, {241,556}, {242,500}, {243,500}, {244,500}, {245,500},
  {246,500}, {247,570}, {248,500}, {249,556}, {250,556}, {251,556}, {252,556}, {253,500}, {254,556},
  {255,500}, {256,722}, {257,500}, {258,722}, {259,500}, {260,722}, {261,500}, {262,722}, {263,444},
  {268,722}, {269,444}, {270,722}, {271,672}, {272,722}, {273,556}, {274,667}, {275,444}, {278,667},
  {279,444}, {280,667}, {281,444}, {282,667}, {283,444}, {286,778}, {287,500}, {290,778}, {291,500},
  {298,389}, {299,278}, {302,389}, {303,278}, {304,389}, {305,278}, {310,778}, {311,556}, {313,667},
  {314,278}, {315,667}, {316,278}, {317,667}, {318,394}, {321,667}, {322,278}, {323,722}, {324,556},
  {325,722}, {326,556}, {327,722}, {328,556}, {332,778}, {333,500}, {336,778}, {337,500},
  {338,1000}, {339,722}, {340,722}, {341,444}, {342,722}, {343,444}, {344,722}, {345,444},
  {346,556}, {347,389}, {350,556}, {351,389}, {352,556}, {353,389}, {354,667}, {355,333}, {356,667},
  {357,416}, {362,722}, {363,556}, {366,722}, {367,556}, {368,722}, {369,556}, {370,722}, {371,556},
  {376,722}, {377,667}, {378,444}, {379,667}, {380,444}, {381,667}, {382,444}, {402,500}, {536,556},
  {537,389}, {710,333}, {711,333}, {728,333}, {729,333}, {730,333}, {731,333}, {732,333}, {733,333},
  {8211,500}, {8212,1000}, {8216,333}, {8217,333}, {8218,333}, {8220,500}, {8221,500}, {8222,500},
  {8224,500}, {8225,500}, {8226,350}, {8230,1000}, {8240,1000}, {8249,333}, {8250,333}, {8260,167},
  {8364,500}, {8482,1000}, {8706,494}, {8710,612}, {8721,600}, {8722,570}, {8730,549}, {8800,549},
  {8804,549}, {8805,549}, {9674,494}, {63171,250}, {64257,556}, {64258,556}
};
constexpr Width times_italic_widths[] = {
  {32,250}, {33,333}, {34,420}, {35,500}, {36,500}, {37,833}, {38,778}, {39,214}, {40,333},
  {41,333}, {42,500}, {43,675}, {44,250}, {45,333}, {46,250}, {47,278}, {48,500}, {49,500},
  {50,500}, {51,500}, {52,500}, {53,500}, {54,500}, {55,500}, {56,500}, {57,500}, {58,333},
  {59,333}, {60,675}, {61,675}, {62,675}, {63,500}, {64,920}, {65,611}, {66,611}, {67,667},
  {68,722}, {69,611}, {70,611}, {71,722}, {72,722}, {73,333}, {74,444}, {75,667}, {76,556},
  {77,833}, {78,667}, {79,722}, {80,611}, {81,722}, {82,611}, {83,500}, {84,556}, {85,722},
  {86,611}, {87,833}, {88,611}, {89,556}, {90,556}, {91,389}, {92,278}, {93,389}, {94,422},
  {95,500}, {96,333}, {97,500}, {98,500}, {99,444}, {100,500}, {101,444}, {102,278}, {103,500},
  {104,500}, {105,278}, {106,278}, {107,444}, {108,278}, {109,722}, {110,500}, {111,500}, {112,500},
  {113,500}, {114,389}, {115,389}, {116,278}, {117,500}, {118,444}, {119,667}, {120,444}, {121,444},
  {122,389}, {123,400}, {124,275}, {125,400}, {126,541}, {161,389}, {162,500}, {163,500}, {164,500},
  {165,500}, {166,275}, {167,500}, {168,333}, {169,760}, {170,276}, {171,500}, {172,675}, {174,760},
  {175,333}, {176,400}, {177,675}, {178,300}, {179,300}, {180,333}, {181,500}, {182,523}, {183,250},
  {184,333}, {185,300}, {186,310}, {187,500}, {188,750}, {189,750}, {190,750}, {191,500}, {192,611},
  {193,611}, {194,611}, {195,611}, {196,611}, {197,611}, {198,889}, {199,667}, {200,611}, {201,611},
  {202,611}, {203,611}, {204,333}, {205,333}, {206,333}, {207,333}, {208,722}, {209,667}, {210,722},
  {211,722}, {212,722}, {213,722}, {214,722}, {215,675}, {216,722}, {217,722}, {218,722}, {219,722},
  {220,722}, {221,556}, {222,611}, {223,500}, {224,500}, {225,500}, {226,500}, {227,500}, {228,500},
  {229,500}, {230,667}, {231,444}, {232,444}, {233,444}, {234,444}, {235,444}, {236,278}, {237,278},
  {238,278}, {239,278}, {240,500}, {241,500}, {242,500}, {243,500}, {244,500}, {245,500}, {246,500},
  {247,675}, {248,500}, {249,500}, {250,500}, {251,500}, {252,500}, {253,444}, {254,500}, {255,444},
  {256,611}, {257,500}, {258,611}, {259,500}, {260,611}, {261,500}, {262,667}, {263,444}, {268,667},
  {269,444}, {270,722}, {271,544}, {272,722}, {273,500}, {274,611}, {275,444}, {278,611}, {279,444},
  {280,611}, {281,444}, {282,611}, {283,444}, {286,722}, {287,500}, {290,722}, {291,500}, {298,333},
  {299,278}, {302,333}, {303,278}, {304,333}, {305,278}, {310,667}, {311,444}, {313,556}, {314,278},
  {315,556}, {316,278}, {317,611}, {318,300}, {321,556}, {322,278}, {323,667}, {324,500}, {325,667},
  {326,500}, {327,667}, {328,500}, {332,722}, {333,500}, {336,722}, {337,500}, {338,944}, {339,667},
  {340,611}, {341,389}, {342,611}, {343,389}, {344,611}, {345,389}, {346,500}, {347,389}, {350,500},
  {351,389}, {352,500}, {353,389}, {354,556}, {355,278}, {356,556}, {357,300}, {362,722}, {363,500},
  {366,722}, {367,500}, {368,722}, {369,500}, {370,722}, {371,500}, {376,556}, {377,556}, {378,389},
  {379,556}, {380,389}, {381,556}, {382,389}, {402,500}, {536,500}, {537,389}, {710,333}, {711,333},
  {728,333}, {729,333}, {730,333}, {731,333}, {732,333}, {733,333}, {8211,500}, {8212,889},
  {8216,333}, {8217,333}, {8218,333}, {8220,556}, {8221,556}, {8222,556}, {8224,500}, {8225,500},
  {8226,350}, {8230,889}, {8240,1000}, {8249,333}, {8250,333}, {8260,167}, {8364,500}, {8482,980},
  {8706,476}, {8710,612}, {8721,600}, {8722,675}, {8730,453}, {8800,549}, {8804,549}, {8805,549},
  {9674,471}, {63171,250}, {64257,500}, {64258,500}
};
constexpr Width times_bolditalic_widths[] = {
  {32,250}, {33,389}, {34,555}, {35,500}, {36,500}, {37,833}, {38,778}, {39,278}, {40,333},
  {41,333}, {42,500}, {43,570}, {44,250}, {45,333}, {46,250}, {47,278}, {48,500}, {49,500},
  {50,500}, {51,500}, {52,500}, {53,500}, {54,500}, {55,500}, {56,500}, {57,500}, {58,333},
  {59,333}, {60,570}, {61,570}, {62,570}, {63,500}, {64,832}, {65,667}, {66,667}, {67,667},
  {68,722}, {69,667}, {70,667}, {71,722}, {72,778}, {73,389}, {74,500}, {75,667}, {76,611},
  {77,889}, {78,722}, {79,722}, {80,611}, {81,722}, {82,667}, {83,556}, {84,611}, {85,722},
  {86,667}, {87,889}, {88,667}, {89,611}, {90,611}, {91,333}, {92,278}, {93,333}, {94,570},
  {95,500}, {96,333}, {97,500}, {98,500}, {99,444}, {100,500}, {101,444}, {102,333}, {103,500},
  {104,556}, {105,278}, {106,278}, {107,500}, {108,278}, {109,778}, {110,556}, {111,500}, {112,500},
  {113,500}, {114,389}, {115,389}, {116,278}, {117,556}, {118,444}, {119,667}, {120,500}, {121,444},
  {122,389}, {123,348}, {124,220}, {125,348}, {126,570}, {161,389}, {162,500}, {163,500}, {164,500},
  {165,500}, {166,220}, {167,500}, {168,333}, {169,747}, {170,266}, {171,500}, {172,606}, {174,747},
  {175,333}, {176,400}, {177,570}, {178,300}, {179,300}, {180,333}, {181,576}, {182,500}, {183,250},
  {184,333}, {185,300}, {186,300}, {187,500}, {188,750}, {189,750}, {190,750}, {191,500}, {192,667},
  {193,667}, {194,667}, {195,667}, {196,667}, {197,667}, {198,944}, {199,667}, {200,667}, {201,667},
  {202,667}, {203,667}, {204,389}, {205,389}, {206,389}, {207,389}, {208,722}, {209,722}, {210,722},
  {211,722}, {212,722}, {213,722}, {214,722}, {215,570}, {216,722}, {217,722}, {218,722}, {219,722},
  {220,722}, {221,611}, {222,611}, {223,500}, {224,500}, {225,500}, {226,500}, {227,500}, {228,500},
  {229,500}, {230,722}, {231,444}, {232,444}, {233,444}, {234,444}, {235,444}, {236,278}, {237,278},
  {238,278}, {239,278}, {240,500}, {241,556}, {242,500}, {243,500}, {244,500}, {245,500}, {246,500},
  {247,570}, {248,500}, {249,556}, {250,556}, {251,556}, {252,556}, {253,444}, {254,500}, {255,444},
  {256,667}, {257,500}, {258,667}, {259,500}, {260,667}, {261,500}, {262,667}, {263,444}, {268,667},
  {269,444}, {270,722}, {271,608}, {272,722}, {273,500}, {274,667}, {275,444}, {278,667}, {279,444},
  {280,667}, {281,444}, {282,667}, {283,444}, {286,722}, {287,500}, {290,722}, {291,500}, {298,389},
  {299,278}, {302,389}, {303,278}, {304,389}, {305,278}, {310,667}, {311,500}, {313,611}, {314,278},
  {315,611}, {316,278}, {317,611}, {318,382}, {321,611}, {322,278}, {323,722}, {324,556}, {325,722},
  {326,556}, {327,722}, {328,556}, {332,722}, {333,500}, {336,722}, {337,500}, {338,944}, {339,722},
  {340,667}, {341,389}, {342,667}, {343,389}, {344,667}, {345,389}, {346,556}, {347,389}, {350,556},
  {351,389}, {352,556}, {353,389}, {354,611}, {355,278}, {356,611}, {357,366}, {362,722}, {363,556},
  {366,722}, {367,556}, {368,722}, {369,556}, {370,722}, {371,556}, {376,611}, {377,611}, {378,389},
  {379,611}, {380,389}, {381,611}, {382,389}, {402,500}, {536,556}, {537,389}, {710,333}, {711,333},
  {728,333}, {729,333}, {730,333}, {731,333}, {732,333}, {733,333}, {8211,500}, {8212,1000},
  {8216,333}, {8217,333}, {8218,333}, {8220,500}, {8221,500}, {8222,500}, {8224,500}, {8225,500},
  {8226,350}, {8230,1000}, {8240,1000}, {8249,333}, {8250,333}, {8260,167}, {8364,500}, {8482,1000},
  {8706,494}, {8710,612}, {8721,600}, {8722,606}, {8730,549}, {8800,549}, {8804,549}, {8805,549},
  {9674,494}, {63171,250}, {64257,556}, {64258,556}
};
constexpr Width symbol_widths[] = {
  {32,250}, {33,333}, {35,500}, {37,833}, {38,778}, {40,333}, {41,333}, {43,549}, {44,250},
  {46,250}, {47,278}, {48,500}, {49,500}, {50,500}, {51,500}, {52,500}, {53,500}, {54,500},
  {55,500}, {56,500}, {57,500}, {58,278}, {59,278}, {60,549}, {61,549}, {62,549}, {63,444},
  {91,333}, {93,333}, {95,500}, {123,480}, {124,200}, {125,480}, {169,790}, {169,790}, {172,713},
  {174,790}, {174,790}, {176,400}, {177,549}, {181,576}, {215,549}, {247,549}, {402,500}, {913,722},
  {914,667}, {915,603}, {917,611}, {918,611}, {919,722}, {920,741}, {921,333}, {922,722}, {923,686},
  {924,889}, {925,722}, {926,645}, {927,722}, {928,768}, {929,556}, {931,592}, {932,611}, {933,690},
  {934,763}, {935,722}, {936,795}, {945,631}, {946,549}, {947,411}, {948,494}, {949,439}, {950,494},
  {951,603}, {952,521}, {953,329}, {954,549}, {955,549}, {957,521}, {958,493}, {959,549}, {960,549},
  {961,549}, {962,439}, {963,603}, {964,439}, {965,576}, {966,521}, {967,549}, {968,686}, {969,686},
  {977,631}, {978,620}, {981,603}, {982,713}, {8226,460}, {8230,1000}, {8242,247}, {8243,411},
  {8260,167}, {8364,750}, {8465,686}, {8472,987}, {8476,795}, {8482,786}, {8482,890}, {8486,768},
  {8501,823}, {8592,987}, {8593,603}, {8594,987}, {8595,603}, {8596,1042}, {8629,658}, {8656,987},
  {8657,603}, {8658,987}, {8659,603}, {8660,1042}, {8704,713}, {8706,494}, {8707,549}, {8709,823},
  {8710,612}, {8711,713}, {8712,713}, {8713,713}, {8715,439}, {8719,823}, {8721,713}, {8722,549},
  {8727,500}, {8730,549}, {8733,713}, {8734,713}, {8736,768}, {8743,603}, {8744,603}, {8745,768},
  {8746,768}, {8747,274}, {8756,863}, {8764,549}, {8773,549}, {8776,549}, {8800,549}, {8801,549},
  {8804,549}, {8805,549}, {8834,713}, {8835,713}, {8836,713}, {8838,713}, {8839,713}, {8853,768},
  {8855,768}, {8869,658}, {8901,250}, {8992,686}, {8993,686}, {9001,329}, {9002,329}, {9115,384},
  {9116,384}, {9117,384}, {9118,384}, {9119,384}, {9120,384}, {9121,384}, {9122,384}, {9123,384},
  {9124,384}, {9125,384}, {9126,384}, {9127,494}, {9128,494}, {9129,494}, {9130,494}, {9131,494},
  {9132,494}, {9133,494}, {9168,603}, {9674,494}, {9824,753}, {9827,753}, {9829,753}, {9830,753},
  {63717,500}, {63719,1000}, {63733,686}, {63743,790}
};
constexpr Width zapfdingbats_widths[] = {
  {32,278}, {8594,838}, {8596,1016}, {8597,458}, {9312,788}, {9313,788}, {9314,788}, {9315,788},
  {9316,788}, {9317,788}, {9318,788}, {9319,788}, {9320,788}, {9321,788}, {9632,761}, {9650,892},
  {9660,892}, {9670,788}, {9679,791}, {9687,438}, {9733,816}, {9742,719}, {9755,960}, {9758,939},
  {9824,626}, {9827,776}, {9829,694}, {9830,595}, {9985,974}, {9986,961}, {9987,974}, {9988,980},
  {9990,789}, {9991,790}, {9992,791}, {9993,690}, {9996,549}, {9997,855}, {9998,911}, {9999,933},
  {10000,911}, {10001,945}, {10002,974}, {10003,755}, {10004,846}, {10005,762}, {10006,761},
  {10007,571}, {10008,677}, {10009,763}, {10010,760}, {10011,759}, {10012,754}, {10013,494},
  {10014,552}, {10015,537}, {10016,577}, {10017,692}, {10018,786}, {10019,788}, {10020,788},
  {10021,790}, {10022,793}, {10023,794}, {10025,823}, {10026,789}, {10027,841}, {10028,823},
  {10029,833}, {10030,816}, {10031,831}, {10032,923}, {10033,744}, {10034,723}, {10035,749},
  {10036,790}, {10037,792}, {10038,695}, {10039,776}, {10040,768}, {10041,792}, {10042,759},
  {10043,707}, {10044,708}, {10045,682}, {10046,701}, {10047,826}, {10048,815}, {10049,789},
  {10050,789}, {10051,707}, {10052,687}, {10053,696}, {10054,689}, {10055,786}, {10056,787},
  {10057,713}, {10058,791}, {10059,785}, {10061,873}, {10063,762}, {10064,762}, {10065,759},
  {10066,759}, {10070,784}, {10072,138}, {10073,277}, {10074,415}, {10075,392}, {10076,392},
  {10077,668}, {10078,668}, {10081,732}, {10082,544}, {10083,544}, {10084,910}, {10085,667},
  {10086,760}, {10087,760}, {10088,390}, {10089,390}, {10090,317}, {10091,317}, {10092,276},
  {10093,276}, {10094,509}, {10095,509}, {10096,410}, {10097,410}, {10098,234}, {10099,234},
  {10100,334}, {10101,334}, {10102,788}, {10103,788}, {10104,788}, {10105,788}, {10106,788},
  {10107,788}, {10108,788}, {10109,788}, {10110,788}, {10111,788}, {10112,788}, {10113,788},
  {10114,788}, {10115,788}, {10116,788}, {10117,788}, {10118,788}, {10119,788}, {10120,788},
  {10121,788}, {10122,788}, {10123,788}, {10124,788}, {10125,788}, {10126,788}, {10127,788},
  {10128,788}, {10129,788}, {10130,788}, {10131,788}, {10132,894}, {10136,748}, {10137,924},
  {10138,748}, {10139,918}, {10140,927}, {10141,928}, {10142,928}, {10143,834}, {10144,873},
  {10145,828}, {10146,924}, {10147,924}, {10148,917}, {10149,930}, {10150,931}, {10151,463},
  {10152,883}, {10153,836}, {10154,836}, {10155,867}, {10156,867}, {10157,696}, {10158,696},
  {10159,874}, {10161,874}, {10162,760}, {10163,946}, {10164,771}, {10165,865}, {10166,771},
  {10167,888}, {10168,967}, {10169,888}, {10170,831}, {10171,873}, {10172,927}, {10173,970},
  {10174,918}
};
