import { wordSet } from '../words/fold.ts';

export const TITLES = wordSet(`
  mr mrs ms miss mx dr prof professor doctor sir dame rev reverend rabbi imam sgt capt lt col senator judge officer
  aunt auntie uncle grandma grandpa herr herrn frau monsieur madame mme mlle señor señora sra srta signor signora
  dott dhr mevr shri smt`);

/** Titles that are nothing else. */
export const CLEAR_TITLES = wordSet('mr mrs ms dr prof herr frau mme');

/** Small words inside a name, which may be in lower case. */
export const PARTICLES = wordSet(`
  van von der den ten ter de del della di da das dos du la le el al bin binti ibn ben af zu`);

export const SUFFIXES = wordSet('jr sr ii iii');

export const GREETINGS = wordSet(`
  hi hello hey dear thanks cheers regards sincerely bye goodbye congratulations congrats sorry morning evening hallo
  liebe lieber bonjour salut cher chère hola ciao olá hej hoi beste`);

/** Pairs that a name follows. */
export const INTRODUCTIONS = wordSet(`
  iam im thisis thankyou welcomeback callme callsme calledme goesby knownas namesare bestwishes happybirthday`);

/** Words whose object is mostly a person. */
export const ADDRESSING = wordSet(`
  ask asked tell told call called email emailed text texted message messaged meet met invite invited remind thank
  thanked pay paid contact ping cc phone marry married introduce visit visited hire hired with named mention
  mentioned owe owes`);

export const PREPOSITIONS = wordSet('to from by for about');
export const DETERMINERS = wordSet('the a an your our my its any each every new these those');
export const PRONOUNS = wordSet('he she him her his hers herself himself my me im');
export const SPEECH = wordSet('i im ive ill you me we please what why how');

/** Words that follow their subject, whoever it is. */
export const AUXILIARIES = wordSet(`
  is was has had will would can could should does did and who just also never always isnt wasnt doesnt didnt wont
  cant`);

export const PAST_TENSES = wordSet(`
  ate became began bought brought came chose drove fell felt flew forgot found gave got grew heard held kept knew led
  lent lost made met paid ran sang sat saw slept sold spent spoke stood taught thought took went won wore`);

/** Verbs whose subject is nearly always a person. */
export const HUMAN_ACTS = wordSet(`
  said says wrote replied commented asked told lives lived died liked likes loves joined invited mentioned reacted
  shared sent posted approved called thinks wants knows left signed`);

/** What makes the name before it that of a company, a building or a place. */
export const INSTITUTIONS = wordSet(`
  inc llc ltd gmbh plc corp corporation co company group holdings bank university college school institute hospital
  foundation museum library airport station stadium hotel center centre theatre county city island islands street
  road avenue square award prize act license licence collection edition series store shop`);

/** The same, before the name. */
export const VENUES = wordSet('hotel restaurant cafe villa chateau lake mount fort port');
