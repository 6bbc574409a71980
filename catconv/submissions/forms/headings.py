"""What the heading of a form's column says that it holds, in the languages in which events are run."""

import re
from enum import Enum, auto

from catconv.names import words


class Topic(Enum):
    """What a heading asks for."""

    LIST = auto()
    PLAYER = auto()
    NAME = auto()  # The player's, unless another column has that.
    FIRST_NAME = auto()
    LAST_NAME = auto()
    SOME_NAME = auto()  # `Name on Discord`
    TEAM = auto()
    CLUB = auto()  # The team, unless another column has that.
    TIME = auto()
    OTHER = auto()
    UNKNOWN = auto()


def _vocabulary(text: str) -> frozenset[str]:
    return frozenset(words(text))


_FILLERS = _vocabulary(
    """your yours the of a is what whats which who are you please enter type full real and or for on in do play here
    dein deine ihr wie ist des der und vollständiger voller votre ton de du d l la le et complet tu su del y completo
    il tuo di della e twoje i je jouw uw van en volledige ditt seu da"""
)
_NAME = _vocabulary("name names fullname nom nombre nome naam namn navn nimi nazwa jméno név имя фио 名前 氏名 姓名")
_PLAYER = _vocabulary(
    """player players playername participant entrant member spieler spielerin spielers spielername teilnehmer joueur
    joueuse jugador jugadora giocatore jogador gracz gracza speler spelare spiller pelaaja hráč игрок игрока"""
)
_FIRST = _vocabulary("first given firstname forename vorname prénom imię voornaam förnamn fornavn etunimi")
_LAST = _vocabulary(
    """last family lastname surname nachname familienname famille apellido apellidos cognome sobrenome nazwisko
    achternaam efternamn etternavn efternavn sukunimi příjmení фамилия"""
)
_TEAM = _vocabulary(
    """team teams teamname teamnaam mannschaft mannschaftsname équipe léquipe déquipe equipo equipa squadra drużyna
    drużyny zespół ploeg lag lagnamn joukkue tým команда команды"""
)
_CLUB = _vocabulary("club clubname verein klub")
_LIST = _vocabulary(
    """list lists armylist roster army liste armeeliste armee armée larmée darmée lista ejército esercito exército
    armia armii rozpiska lijst leger legerlijst armélista ростер"""
)
_TIME = _vocabulary(
    """timestamp time date sent submitted submission completion completed received zeitstempel datum zeit horodateur
    horodatage heure temporal fecha hora cronologiche data carimbo czasowa tijdstempel tidstämpel времени"""
)
_OTHER = _vocabulary(
    """mail email emailadresse courriel correo phone telephone mobile telefon teléfono telefono address adresse id
    number faction fraktion facción fazione detachment warlord general captain kapitän capitaine opponent event
    tournament comment comments note notes remarks kommentar anmerkungen commentaire commentaires comentarios birth
    birthday born geburtsdatum naissance nacimiento city town country size paid payment emergency contact parent
    guardian allergies diet dietary password title anything else question questions message feedback request requests
    medical accessibility hotel shirt role position mates teammates logo"""
)
_YES_OR_NO = _vocabulary("yes no true false maybe ja nein nee nej oui non sí sì sim não tak nie да нет")
_QUOTED_CELL = re.compile(r'(?<![^,;\t|\r\n])"')
# A line without a delimiter, or a field of a list's header.
_ROW_OF_A_LIST = re.compile(r"(?m)^(?:[^,;\t|\n]*|\+.*)$")
_LENGTH_OF_THE_TOP = 1000
_REMARK = re.compile(r"\([^()]*\)")


def may_be_a_form(text: str) -> bool:
    """Return whether a text has a cell in quotes, or a row near its top that asks for a list. It parses nothing."""
    if _QUOTED_CELL.search(text):
        return True
    top = text[:_LENGTH_OF_THE_TOP]
    return not _LIST.isdisjoint(words(_ROW_OF_A_LIST.sub("", top)))


def is_yes_or_no(cell: str) -> bool:
    """Return whether a cell answers a question such as `Are you a new player?`, and so is no name."""
    first, _, _ = cell[:200].partition(",")
    said = words(first)
    return len(said) == 1 and said[0] in _YES_OR_NO


def topic_of(heading: str) -> Topic:
    """Return what a heading asks for: `Name of your team` a team, and `Army name` nothing that is used."""
    said = set(words(_REMARK.sub(" ", heading[:200]))) - _FILLERS
    if not said:
        return Topic.UNKNOWN
    if said & _LIST and not said & _NAME and not said & _TIME:
        return Topic.LIST
    if said & _OTHER:
        return Topic.OTHER
    if said & _TIME:
        return Topic.TIME
    if said & _LIST:
        return Topic.OTHER
    if said & _TEAM and not said & _PLAYER:
        return Topic.TEAM
    if said & _CLUB and not said & _PLAYER:
        return Topic.CLUB
    if said <= _NAME | _PLAYER | _FIRST | _LAST | _TEAM:
        return _part_of_the_name(said)
    return Topic.SOME_NAME if said & (_NAME | _PLAYER) else Topic.UNKNOWN


def _part_of_the_name(said: set[str]) -> Topic:
    if said & _FIRST and said & _LAST:
        return Topic.PLAYER
    if said & _FIRST:
        return Topic.FIRST_NAME
    if said & _LAST:
        return Topic.LAST_NAME
    return Topic.PLAYER if said & _PLAYER else Topic.NAME
