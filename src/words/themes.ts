// The `themes` list: well-known words that are fit for children, in groups. It is model-labelled.
// A change here changes its fingerprint, which stored records and links depend on. A word is in one theme only.
import { createWordList } from "./collect.ts";
import type { WordList, WordListOptions } from "./word-list.ts";

export type Theme = keyof typeof WORDS;

const WORDS = {
  Animals: `
    alligator ant anteater antelope ape armadillo baboon badger bat bear beaver bee beetle bison buffalo bull bumblebee
    butterfly calf camel canary cat caterpillar centipede chameleon cheetah chicken chimpanzee chipmunk cobra cow coyote
    crab crocodile crow deer dinosaur dog dolphin donkey dove dragonfly duck eagle eel elephant elk falcon ferret firefly
    flamingo fox frog gazelle gerbil giraffe goat goldfish goose gorilla hamster hawk hedgehog hen hippo horse hyena
    iguana jaguar jellyfish kangaroo kitten koala ladybug lamb leopard lion lizard llama lobster mole monkey moose
    mosquito moth mouse octopus ostrich otter owl panda panther parrot peacock pelican penguin pig pigeon pony porcupine
    puppy python rabbit raccoon rat raven reindeer rhino robin rooster salmon scorpion seagull seahorse seal shark sheep
    skunk sloth slug snail snake sparrow spider squid squirrel starfish swan tadpole tiger toad tortoise turkey turtle
    vulture walrus wasp weasel whale wolf woodpecker worm zebra`,
  Food: `
    almond apple apricot asparagus avocado bacon bagel banana bean beef berry biscuit blackberry blueberry bread broccoli
    brownie burger burrito butter cabbage cake candy caramel carrot celery cereal cheese cheesecake cherry chestnut chili
    chocolate cinnamon cocoa coconut coffee cookie corn cracker cranberry cream cucumber cupcake curry custard dessert
    doughnut dumpling egg eggplant fig flour fudge garlic ginger grape grapefruit gravy ham hamburger honey jam jelly
    juice ketchup kiwi lasagna lemon lemonade lettuce lime lollipop macaroni mango meatball melon milk milkshake mint
    muffin mushroom mustard noodle oatmeal olive omelet onion orange pancake pasta pastry pea peach peanut pear pepper
    pickle pie pineapple pizza plum popcorn potato pretzel pudding pumpkin radish raisin raspberry rice salad salt
    sandwich sauce sausage smoothie soup spaghetti spinach steak stew strawberry sugar sushi syrup taco tea toast tomato
    tuna vanilla vinegar waffle walnut watermelon yogurt`,
  Places: `
    airport alley apartment aquarium arcade arena avenue bakery bank barn bookstore bridge bungalow cabin cafe cafeteria
    campsite campus canal capital carnival castle cathedral chapel church cinema circus city clinic college cottage
    country courthouse courtyard dam diner dock downtown embassy factory farm farmhouse fort fortress fountain gallery
    greenhouse gym harbor highway hospital hostel hotel hut igloo inn kingdom laboratory lane library lighthouse lodge
    mall mansion market maze mill monument mosque motel museum nursery office orchard palace park pharmacy pier
    playground plaza port pyramid racetrack ranch resort restaurant road runway salon school shop sidewalk skyscraper
    square stable stadium station store street studio suburb synagogue temple tent theater tower town treehouse tunnel
    university village warehouse windmill workshop zoo`,
  Nature: `
    acorn autumn avalanche bamboo bay beach blizzard blossom boulder branch breeze brook bud bush cactus canyon cave clay
    cliff climate cloud clover coast coral creek daffodil daisy dandelion dawn desert dew drizzle drought dune dusk
    earthquake fern field flood flower fog forest frost glacier grass hail hedge hill horizon hurricane ice iceberg
    icicle island ivy jungle lagoon lake lava leaf lightning lily maple marsh meadow mist moss mountain mud nest oak oasis
    ocean orchid palm pebble petal pine pollen pond poppy prairie puddle rain rainbow rainforest reef river rock root rose
    sand sea seashell seaweed seed shore sky snow snowflake soil spring stone storm stream summer sunflower sunrise sunset
    sunshine swamp thorn thunder tide tornado tree tulip twig valley vine volcano waterfall wave weather willow wind
    winter`,
  Home: `
    armchair attic balcony basement basket bathroom bathtub bed bedroom bench blanket blender bookcase bookshelf bottle
    bowl broom brush bucket cabinet candle carpet ceiling cellar chair chimney clock closet comb couch cradle crib cup
    cupboard curtain cushion desk dish dishwasher door doorbell doorknob doormat drawer dresser driveway faucet fence
    fireplace floor fork freezer fridge furniture garage garden gate glass hallway hammer hammock hanger heater hose jar
    jug kettle key kitchen knife ladder ladle lamp laundry lawn lock mailbox mattress microwave mirror mop mug napkin oven
    pan pantry patio picture pillow plate porch pot quilt radio roof rug saucepan saucer shampoo sheet shelf shower sink
    soap sofa spatula sponge spoon staircase stool stove table tablecloth teapot teaspoon telephone television toaster
    toothbrush toothpaste towel tray vase wall wallpaper wardrobe window`,
  Jobs: `
    accountant acrobat actor architect artist astronaut athlete author babysitter baker banker barber beekeeper biologist
    blacksmith bodyguard builder butcher butler captain carpenter cartoonist cashier chauffeur chef chemist cleaner clerk
    clown coach comedian composer conductor cook cowboy dancer dentist designer detective director diver doctor driver
    drummer editor engineer explorer farmer fisherman florist gardener guard guide guitarist historian inspector inventor
    janitor jeweler jockey journalist judge juggler lawyer librarian lifeguard locksmith lumberjack magician manager
    mayor mechanic merchant miner musician nanny nurse officer optician painter paramedic pharmacist pianist pilot plumber
    poet politician potter president principal professor programmer ranger referee reporter sailor scientist sculptor
    secretary shepherd sheriff shoemaker shopkeeper singer soldier spy surgeon tailor teacher translator tutor umpire vet
    waiter writer zookeeper`,
  Sports: `
    archery arrow badminton ball ballet baseball basketball bounce bowling boxing bronze catch champion cheer chess climb
    contest court cricket cycling dart defense dive dodgeball dribble exercise fencing finish fishing fitness football
    goal goalkeeper golf gymnast gymnastics halftime handball helmet hike hockey hoop hopscotch hurdle javelin jog judo
    jump karate kick kite lacrosse lap league marathon match medal net opponent paddle pass penalty pitch player podium
    polo pool practice prize puck race racket record relay rink rival rodeo rowing rugby runner sailing score scoreboard
    serve skate skateboard ski snorkel snowboard soccer softball somersault sprint stopwatch stretch surf surfboard swim
    tackle target team teammate tennis throw touchdown tournament track trampoline trophy victory volleyball whistle
    winner workout wrestling yoga`,
  School: `
    addition algebra alphabet angle answer art assembly atlas backpack bell binder biology blackboard book bookmark
    calculator calendar chalk chapter chart chemistry circle class classmate classroom computer crayon decimal diagram
    dictionary diploma division drama easel envelope equation eraser essay exam experiment folder fraction geography
    geometry globe glue grade grammar graph history homework ink keyboard language laptop learn lesson letter locker
    lunchbox magnet marker math microscope music notebook noun number page paint paintbrush paper paragraph pen pencil
    physics poem poster project pupil puzzle question quiz read recess rectangle report rhyme ruler schedule science
    scissors sentence sharpener spelling stapler sticker story student study subject sum test textbook triangle verb
    vowel whiteboard word worksheet write`,
  Travel: `
    adventure airplane aisle ambulance anchor arrival baggage balloon barge bicycle boat border brake bulldozer bumper
    bus cab camera camper canoe car caravan cargo carriage cart chariot cockpit compass crew cruise deck departure detour
    engine expedition fare ferry flight fuel glider gondola guidebook headlight helicopter holiday horn hovercraft jet
    journey kayak landmark lifeboat limousine locomotive luggage map minivan motorboat motorcycle oar parachute passenger
    passport pedal picnic platform postcard propeller raft railroad rocket route rowboat saddle safari sailboat scooter
    seatbelt ship shuttle signpost sled sleigh souvenir spaceship speedboat steamboat submarine subway suitcase taxi
    ticket timetable tire tour tourist tractor traffic trailer train tram tricycle trip trolley truck tugboat unicycle
    vacation van voyage wagon wheel windshield yacht`,
  "Body and clothes": `
    ankle apron arm back badge beard belly belt blazer blouse bone bonnet boot bracelet braid brain buckle button cap
    cape cardigan cheek chest chin cloak coat collar costume crown cuff dimple dress ear earring elbow eye eyebrow eyelash
    eyelid face finger fingernail fist foot forehead freckle glove gown hair handbag hand hat head headband heart heel hip
    hood hoodie jacket jaw jersey knee knuckle leg lip lung mask mitten mouth muscle mustache neck necklace nose nostril
    outfit overcoat pocket poncho ponytail purse raincoat rib ribbon ring robe sandal scarf shawl shin shirt shoe
    shoelace shoulder skeleton skin skirt skull sleeve slipper smile sneaker sock spine stomach suit sweater sweatshirt
    swimsuit throat thumb tiara tie toe toenail tongue tooth tuxedo umbrella uniform vest waist wallet watch wig wrist
    zipper`,
};

/** It is made like a list of the user's own, so it can be played as a round, and a record carries its pool. */
export function themesList(options: WordListOptions): WordList {
  const entries = Object.entries(WORDS).flatMap(([group, words]) =>
    words
      .trim()
      .split(/\s+/)
      .map((word) => ({ word, group })),
  );
  return createWordList(entries, { ...options, name: "themes" });
}
