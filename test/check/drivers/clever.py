"""Duke's functions, all right unless the variable HABIT names a mistake. Importing it would start a game."""
import os
import string

HABIT = os.environ["HABIT"]


def handleUserInputDebugMode():
    return input("(d)ebug or (p)lay: ") == "d"


def handleUserInputWordLength():
    return int(input("How many letters? "))


def handleUserInputDifficulty():
    return 8 if input("(h)ard or (e)asy> ") == "h" or HABIT == "always-hard" else 12


def handleUserInputLetterGuess(guessed, display):
    print(display)
    letter = input("letter> ")
    while letter in guessed:
        letter = input("again> ")
        if HABIT == "asks-again-once":
            break
    return letter


def createDisplayString(guessed, left, word):
    shown = [each for each in string.ascii_lowercase if (each in guessed) == (HABIT == "shows-the-guessed")]
    return "Unused: %s\nLives: %d\n%s" % (", ".join(shown), left, " ".join(word))


def createTemplate(template, letter, word):
    return "".join(letter if each == letter else shown for each, shown in zip(word, template))


def getNewWordList(template, letter, words, debug):
    if HABIT == "needs-a-global" and DEBUG:
        print(words)
    if HABIT == "throws" and letter == "z":
        return words[99]
    families = {}
    for word in words:
        families.setdefault(createTemplate(template, letter, word), []).append(word)
    return max(families.items(), key=lambda each: (len(each[1]), HABIT == "no-tie-rule" or each[0].count("_")))


def processUserGuessClever(letter, word, left):
    return [left - (letter not in word), (letter in word) != (HABIT == "flag-inverted")]


def askForever():
    while True:
        try:
            return handleUserInputDebugMode()
        except:
            pass


DEBUG = askForever()
askForever()
