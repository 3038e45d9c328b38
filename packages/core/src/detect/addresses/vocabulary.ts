import { wordSet } from '../words/fold.ts';

/** Words that end a street's name and are seldom anything else. */
export const CLEAR_ENDINGS = wordSet(`
  street st road rd avenue ave av boulevard blvd lane ln drive dr court ct crescent cres terrace tce parkway pkwy
  highway hwy pl sq cir mews turnpike expressway freeway esplanade marg nagar str strasse gasse platz weg allee
  straat laan gade vej vei veien gata gatan vagen terrasse utca u ut utja ter krt rkp korut ulica cesta caddesi cad
  sokak sok sk`);

/** Words that end a street's name or anything else's. Most are from the US Postal Service's list; plurals count too. */
export const LOOSE_ENDINGS = wordSet(`
  way place close square circle alley arcade bend branch bridge brook burg bypass camp canyon cape causeway center
  centre chase cliff club common corner course cove creek crest crossing crossroad curve dale dam divide end estate
  extension fall ferry field flat ford forest forge fork fort garden gate gateway glen green grove harbor harbour
  haven height hill hollow inlet island isle junction key knoll lake land landing light loaf lock lodge loop mall
  manor meadow mill mission motorway mount mountain neck orchard oval overpass parade park pass passage path pike
  pine plain plaza point port prairie quay radial ramp ranch rapid rest ridge rise river route row rue run shoal
  shore skyway spring spur station stravenue stream street road drive court summit throughway trace track trafficway
  trail tunnel underpass union vale valley via viaduct view village ville vista walk wall well wharf yard`);

/** The loose endings that streets have most often. */
export const USUAL_ENDINGS = wordSet('way place close square circle gardens grove row trail plaza parade hill walk');

/** Words before a "drive" that is no street. */
export const DRIVES = wordSet('hard flash usb ssd disk disc thumb test google wheel external');

/** Words that open a street's name. */
export const OPENINGS = wordSet(`
  rue avenue av ave avda avenida avinguda boulevard bd blvd bulevar bulevardul chemin impasse allee quai cours place
  route chaussee via viale vicolo corso piazza piazzale largo strada calle c carrer carrera camino paseo plaza ronda
  calzada rua r travessa estrada alameda praca rodovia quadra ul ulica ulitsa aleja al plac prospekt str trg nam
  namesti jalan jl odos leoforos ул улица пр проспект οδός λεωφόρος λεωφ`);

/** Openings that are common words too. */
export const DOUBTFUL_OPENINGS = wordSet('c r al nam place route');

/** An ending that is joined to the name, as in "Hauptstraße" and "Mannerheimintie". */
export const JOINED_ENDING =
  /.{3}(?:strasse|str|gasse|weg|platz|allee|damm|ufer|straat|laan|plein|gracht|kade|dijk|singel|dreef|gade|vej|veien|vegen|vei|straede|gatan|gata|vagen|grand|stigen|katu|ntie|kuja|polku|braut|vegur|straeti)$|^broadway$/;

/** Small words inside the names of streets and towns. */
export const LINKS = wordSet(`
  de del della delle dei degli di da das do dos du des la las le les los el l d van von der den ten am im upon sur
  nad pod u na y e i`);

export const DIRECTIONS = wordSet('n s e w ne nw se sw north south east west northeast northwest southeast southwest');

/** Words that a number follows, for a part of a building. */
export const UNITS = wordSet(`
  apt apartment appt apto suite ste unit flat floor fl room rm building bldg block lot plot house sector box piso
  andar etage app wohnung top bus lok`);

/** The units that are hardly ever anything else. */
export const DWELLINGS = wordSet('apt apto apartment suite flat');

/** Words that a number follows, for a box at a post office. */
export const POST_BOXES = wordSet(`
  pobox gpobox postofficebox privatebag caixapostal postbox postfach postbus postboks apartado psc bp`);

export const FORCES_POST = wordSet('apo fpo dpo');
export const SHIPS = wordSet('uss usns usnv uscgc hms');

/** Those of the United States, its forces, Canada and Australia. */
export const STATE_CODES = wordSet(`
  al ak az ar ca co ct de dc fl ga hi id il in ia ks ky la me md ma mi mn ms mo mt ne nv nh nj nm ny nc nd oh ok or
  pa pr ri sc sd tn tx ut vt va wa wv wi wy aa ae ap ab bc mb nb nl ns on pe qc sk nsw vic qld tas act nt sa`);

export const AUSTRALIAN_STATES = wordSet('nsw vic qld tas act wa sa nt');

/** What a page shows under an address. */
export const AFTER_ADDRESS = wordSet('edit change remove delete select default save order phone tel email');

/** Words that a place follows. */
export const PLACING = wordSet('at to on in from is near of');

/** A number before one of these counts something. */
export const MEASURES = wordSet(`
  pack packs piece pieces pc pcs count ct set inch inches in ft foot feet cm mm km miles kg lb lbs oz ml l
  gb tb mb am pm hour hours hr min minute minutes day days week weeks month months year years star stars person
  people wheel speed way x off item items dpi px`);

/** A number after one of these is no house number. */
export const COUNTED = wordSet(`
  adresse direccion indirizzo line page step chapter section part article version model size level item order invoice
  table figure top january february march april may june july august september october november december jan feb mar
  apr jun jul aug sep oct nov dec`);
