# A UCI engine that shuffles a knight, and misbehaves as $1 says in the first of its games.
# It notes its process id, and what it is told, in the directory $2.
fault=$1
cd "$2" || exit 1
echo $$ >>pids

# True only once, whichever process asks.
once() { [ "$fault" = "$1" ] && mkdir "did-$1" 2>/dev/null; }

search() {
    case $((plies % 4)) in
    0) move=g1f3 ;;
    1) move=g8f6 ;;
    2) move=f3g1 ;;
    3) move=f6g8 ;;
    esac
    once crash && exit 1
    once hang && exec sleep 600
    once babble && while echo info string thinking; do :; done
    once illegal && move=e1e8
    once pass && move=0000
    [ "$fault" = hopeless ] && move=none
    [ "$fault" = stall ] && [ "$games" = 3 ] && touch stalled && exec sleep 600
    [ "$fault" = twice ] && echo "bestmove $move"
    echo "info depth 3 score cp $((plies % 2 * -1400 + 700)) pv $move"
    echo "bestmove $move"
}

games=0
while read -r line; do
    echo "$line" >>"heard-$fault"
    case $line in
    uci)
        echo "id name Mock $fault"
        echo "option name Hash type spin default 99 min 1 max 99"
        echo uciok
        ;;
    ucinewgame)
        games=$((games + 1))
        once deaf && exec sleep 600
        ;;
    isready) echo readyok ;;
    position*)
        set -- $line
        plies=$(($# > 3 ? $# - 3 : 0))
        ;;
    go*) search ;;
    esac
done
