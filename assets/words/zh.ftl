# Model-written from en.ftl.

title = Connect Four
turn-red = 轮到红方
turn-yellow = 轮到黄方
won-red = 红方获胜！
won-yellow = 黄方获胜！
draw = 平局
drop = 在第{ $column }列落子
board = 棋盘
cell = 第{ $row }行，第{ $column }列：{ $disc }
red = 红方
yellow = 黄方
empty = 空
new-game = 新游戏
far-side = { $name }，对面

disc = { $disc }，第{ $column }列，第{ $row }行
unavailable = 不可用
on = 开
off = 关
taken-back = 已悔棋：{ $move }
game-opened = 已打开棋局
earlier-game = 已回到上一局
column-holds = 第{ $column }列，从下往上：{ $discs }
row-holds = 第{ $row }行，从左往右：{ $discs }
last-move = 上一步：{ $move }
no-moves = 尚未落子

column-full = 第{ $column }列已满，请选择其他列。
not-your-turn = 还没轮到你！
game-over = 本局已结束。
no-such-column = 没有第{ $column }列，请选择1到7。
not-a-column = { $found }不是列号，请使用1到7。
bad-move = 第{ $place }步：{ $reason }
bad-game = 无法打开该棋局

menu = 菜单
back = 返回
close = 关闭
done = 完成
undo = 悔棋
redo = 重做
language = 语言
model-written = 本翻译由AI模型撰写。
how-to-play = 玩法
lesson = 双方轮流选一列落子。先将四枚己方棋子横向、纵向或斜向连成一线者获胜。

type-on-screen = 屏幕键盘：{ $name }
space = 空格
delete = 删除

match = 比赛
player = 玩家{ $number }
name-limit = 名字最多{ $limit }个字符。
draws = 平局
score = 比分：{ $red }（红方）{ $red-wins }胜，{ $yellow }（黄方）{ $yellow-wins }胜，平局{ $draws }次
show-score = 显示比分
reset-score = 比分清零
rematch = 再来一局

look = 外观
theme = 主题
automatic = 自动
theme-dark = 深色
theme-light = 浅色
theme-contrast = 高对比度
theme-tea-shop = 茶馆
motion = 动画
motion-full = 完整
motion-reduced = 减弱
face-to-face = 面对面

sound = 声音
volume = 音量 { $percent }%
quieter = 调低
louder = 调高
speech = 语音播报

share = 分享
copy-link = 复制链接
copy-moves = 复制棋谱
copied = 已复制。
not-copied = 无法访问剪贴板。本局为：{ $link }
qr-code = 二维码
link-or-moves = 链接或棋谱
paste = 粘贴
open = 打开
nothing-to-open = 没有可打开的内容。请粘贴链接，或输入棋谱，如4453。
link-without-game = 该链接中没有棋局。
too-large = 大小超过1 MB。
step-through = 复盘
first-move = 回到开头
previous-move = 上一步
next-move = 下一步
final-move = 跳到结尾

not-saved = 保存失败，但可以继续游戏。（{ $cause }）
unreadable = 无法读取{ $file }。{ $cause }
kept-aside = 已保留为{ $file }。
left-alone = 文件保持原样，不会被覆盖。
newer-file = 它由更新版本的游戏写入。
at-line = 第{ $line }行：{ $cause }
