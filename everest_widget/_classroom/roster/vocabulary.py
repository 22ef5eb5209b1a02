"""The words of class lists. They stay text until used: compiling them all would be slow."""

import re

PUPIL = (
    "(?:(?:pupil|student|child|learner|participant|player)s?|children"
    "|(?:elev|deltaker|spiller)(?:er?|ens?|e?ne|ar)?|barn(?:ets?)?|уч(?:ень|ня|ениця|ениці)|طالبة?)"
)
STAFF = (
    r"(?:(?:\w*teacher|tutor|instructor|educator|assistant|aide|ta|staff|\w*admin\w*|principal|owner)s?"
    r"|\w*(?:lær[ea]r|assistent|pedagog|arbeid[ea]r)(?:e|ar)?|rektor|ansatte?|tilsette?|eier"
    r"|\w?читель(?:ка)?|معلمة?)"
)
ADULT = (
    f"(?:{STAFF}|(?:observer|adult|parent|guardian|carer|relative|(?:emergency)?contact|mother|father)s?"
    "|nextofkin|voksne|f[oø]res[ae]tte?|pårør[ae]nde|forelder|foreldre|mor|far|verge|батько|мати)"
)
# "Table" and "Morsmål" only begin like such a heading.
ADULTS_HEADING = rf"(?!ta|far|mor){ADULT}.*|(?:far|mor)s?\d?(?:na[vm]n|mobil|telefon|tlf|epost)?"
RELATION = f"(?:relation(?:ship)?|relasjon|slektskap)(?:(?:to|til){PUPIL})?"
NAME = "(?:full|fullt|fulde)?(?:names?|navn|namn|піб|الاسم|اسمالطالبة?)"
FIRST = (
    f"(?:first|(?:first|given|fore|christian|for|för|føre|vor){NAME}"
    "|prénom|nombre|imię|імʼ?я|الاسمالأول)"
)
LAST = (
    f"(?:last|(?:last|family|sur|etter|efter|slekts|nach){NAME}"
    "|nom|apellidos?|nazwisko|прізвище|اسمالعائلة)"
)
IDENTITY = (
    f"(?:sis|sourced|local|state|feide|{PUPIL})?(?:user|login|bruker)?(?:id|identifier|idnumber)"
    f"|(?:{PUPIL}|admission|roll|fødsels|person)(?:number|no|nr|nummer)|adno|upn|username|bruk[ea]rna[vm]n"
)
EMAIL = f"{PUPIL}?(?:email(?:address)?|epost)"
ROLE = "(?:user|person|member|account|enroll?ment|bruker)?(?:roles?|roller?|type|роль|الدور)"
STATUS = f"(?:{PUPIL}|user|account|enroll?(?:ment)?)?(?:status|state|tilstand)"
LEFT = (
    "inactive|(?:tobe)?deleted|removed|withdra?wn?|left(?:school)?|leaver|exited|former|moved|ended"
    "|transferred(?:out)?|dropped(?:out)?|graduated|archived|disabled|suspended|(?:un|not)enrolled"
    "|offroll|notcurrent|inaktiv|slette?[ta]|(?:av)?slutt(?:et|a)"
    "|(?:ut)?flytt(?:et|a)|utmeldt|deaktivert"
)
NOTHING = "|na|none|null|0|ukjent|unknown"
BORN = "born|født|dob|dateofbirth|birth(?:date|day)|fødselsdato"
OTHER_HEADING = (
    f"{IDENTITY}|{EMAIL}|{ROLE}|{STATUS}|{RELATION}|{ADULT}{NAME}?"
    "|no|nr|number|class|klasse|section|group|gruppe|team"
    "|lag|grade|year|trinn|level|nivå|table|bord|seat|room|colou?r|farge|age|alder|gender|sex|kjønn"
    f"|{BORN}|notes?|comments?|merknad|kommentar"
    "|phone|mobile?|telefon|add?resse?|score|poeng"
)


def says(cell: str, words: str) -> bool:
    """Whether the cell is one of these, whatever its letter case, spaces and punctuation.

    A system's own code may follow, as in "Full name (NAME)".
    """
    forms = {cell[:80], re.sub(r" \([A-Z_]+\)$", "", cell[:80])}
    return any(re.fullmatch(words, re.sub(r"[\W_]", "", form.casefold())) for form in forms)
