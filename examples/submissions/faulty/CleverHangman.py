"""The right example with two mistakes, for `evil-hangman check` to find. Each is marked."""
import random
import string


def handleUserInputDebugMode():
    return input("Which mode do you want: (d)ebug or (p)lay: ") == "d"


def handleUserInputWordLength():
    return int(input("How many letters in the word you'll guess: "))


def handleUserInputDifficulty():
    print("How many misses do you want? Hard has 8 and Easy has 12")
    return 8 if input("(h)ard or (e)asy> ") == "h" else 12


def handleUserInputLetterGuess(lettersGuessed, displayString):
    print(displayString)
    while True:
        letter = input("letter> ").strip().lower()
        if len(letter) != 1 or letter not in string.ascii_lowercase:
            print("please type one letter")
        elif letter in lettersGuessed:
            print("you already guessed that")
        else:
            return letter


def createDisplayString(lettersGuessed, missesLeft, hangmanWord):
    unguessed = [" " if letter in lettersGuessed else letter for letter in string.ascii_lowercase]
    return "\n".join([
        "letters not yet guessed: " + "".join(unguessed),
        "misses remaining = " + str(missesLeft),
        " ".join(hangmanWord),
    ])


def createTemplate(currTemplate, letterGuess, word):
    template = list(currTemplate)
    for place, letter in enumerate(word):
        if letter == letterGuess:
            template[place] = letter
    return "".join(template)


def getNewWordList(currTemplate, letterGuess, wordList, debug):
    families = {}
    for word in wordList:
        families.setdefault(createTemplate(currTemplate, letterGuess, word), []).append(word)
    if debug:
        for template in sorted(families):
            print(template, ":", len(families[template]))
        print("# keys =", len(families))
    # Mistake: of equally large families this keeps the first, not the one with most underscores.
    kept = max(families, key=lambda template: len(families[template]))
    return kept, families[kept]


def processUserGuessClever(guessedLetter, hangmanWord, missesLeft):
    if guessedLetter in hangmanWord:
        return [missesLeft, True]
    return [missesLeft - 1, False]


def runGame(filename):
    debug = handleUserInputDebugMode()
    length = handleUserInputWordLength()
    missesAllowed = missesLeft = handleUserInputDifficulty()
    with open(filename) as file:
        words = [word for word in file.read().split() if len(word) == length]
    template = "_" * length
    guessed = []

    while missesLeft > 0 and "_" in template:
        display = createDisplayString(guessed, missesLeft, list(template))
        if debug:
            display += f"\n(word is {random.choice(words)})\n# possible words: {len(words)}"
        letter = handleUserInputLetterGuess(guessed, display)
        guessed.append(letter)
        template, words = getNewWordList(template, letter, words, debug)
        missesLeft, isHit = processUserGuessClever(letter, list(template), missesLeft)
        if not isHit:
            print("you missed:", letter, "not in word")

    isWon = "_" not in template
    if isWon:
        print("you guessed the word:", template)
    else:
        print("you're hung!!\nword was", random.choice(words))
    print("you made", len(guessed), "guesses with", missesAllowed - missesLeft, "misses")
    return isWon


if __name__ == "__main__":
    results = [runGame("lowerwords.txt")]
    while input("Do you want to play again? y or n> ") == "y":
        results.append(runGame("lowerwords.txt"))
    # Mistake: this counts every game as lost, even one that was won.
    print("You won", results.count(True), "game(s) and lost", len(results))
