/* Includes Preact (MIT) and htm (Apache-2.0): see /static/vendor/README.md */
var Zo=function(e,t,o,n){var a;t[0]=0;for(var s=1;s<t.length;s++){var r=t[s++],i=t[s]?(t[0]|=r?1:2,o[t[s++]]):t[++s];r===3?n[0]=i:r===4?n[1]=Object.assign(n[1]||{},i):r===5?(n[1]=n[1]||{})[t[++s]]=i:r===6?n[1][t[++s]]+=i+"":r?(a=e.apply(i,Zo(e,i,o,["",null])),n.push(a),i[0]?t[0]|=2:(t[s-2]=0,t[s]=a)):n.push(i)}return n},Xo=new Map;function Qo(e){var t=Xo.get(this);return t||(t=new Map,Xo.set(this,t)),(t=Zo(this,t.get(e)||(t.set(e,t=(function(o){for(var n,a,s=1,r="",i="",c=[0],u=function(m){s===1&&(m||(r=r.replace(/^\s*\n\s*|\s*\n\s*$/g,"")))?c.push(0,m,r):s===3&&(m||r)?(c.push(3,m,r),s=2):s===2&&r==="..."&&m?c.push(4,m,0):s===2&&r&&!m?c.push(5,0,!0,r):s>=5&&((r||!m&&s===5)&&(c.push(s,0,r,a),s=6),m&&(c.push(s,m,0,a),s=6)),r=""},p=0;p<o.length;p++){p&&(s===1&&u(),u(p));for(var d=0;d<o[p].length;d++)n=o[p][d],s===1?n==="<"?(u(),c=[c],s=3):r+=n:s===4?r==="--"&&n===">"?(s=1,r=""):r=n+r[0]:i?n===i?i="":r+=n:n==='"'||n==="'"?i=n:n===">"?(u(),s=1):s&&(n==="="?(s=5,a=r,r=""):n==="/"&&(s<5||o[p][d+1]===">")?(u(),s===3&&(c=c[0]),s=c,(c=c[0]).push(2,0,s),s=0):n===" "||n==="	"||n===`
`||n==="\r"?(u(),s=2):r+=n),s===3&&r==="!--"&&(s=4,c=c[0])}return u(),c})(e)),t),arguments,[])).length>1?t:t[0]}var nt,T,sn,Sa,le,en,an,rn,jt,Xe,Le,ln,Gt,Ht,qt,Ca,et={},tt=[],Ea=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i,st=Array.isArray;function oe(e,t){for(var o in t)e[o]=t[o];return e}function Vt(e){e&&e.parentNode&&e.parentNode.removeChild(e)}function zt(e,t,o){var n,a,s,r={};for(s in t)s=="key"?n=t[s]:s=="ref"?a=t[s]:r[s]=t[s];if(arguments.length>2&&(r.children=arguments.length>3?nt.call(arguments,2):o),typeof e=="function"&&e.defaultProps!=null)for(s in e.defaultProps)r[s]===void 0&&(r[s]=e.defaultProps[s]);return Ze(e,r,n,a,null)}function Ze(e,t,o,n,a){var s={type:e,props:t,key:o,ref:n,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:a??++sn,__i:-1,__u:0};return a==null&&T.vnode!=null&&T.vnode(s),s}function at(e){return e.children}function Qe(e,t){this.props=e,this.context=t}function me(e,t){if(t==null)return e.__?me(e.__,e.__i+1):null;for(var o;t<e.__k.length;t++)if((o=e.__k[t])!=null&&o.__e!=null)return o.__e;return typeof e.type=="function"?me(e):null}function Ta(e){if(e.__P&&e.__d){var t=e.__v,o=t.__e,n=[],a=[],s=oe({},t);s.__v=t.__v+1,T.vnode&&T.vnode(s),Kt(e.__P,s,t,e.__n,e.__P.namespaceURI,32&t.__u?[o]:null,n,o??me(t),!!(32&t.__u),a),s.__v=t.__v,s.__.__k[s.__i]=s,dn(n,s,a),t.__e=t.__=null,s.__e!=o&&cn(s)}}function cn(e){if((e=e.__)!=null&&e.__c!=null)return e.__e=e.__c.base=null,e.__k.some(function(t){if(t!=null&&t.__e!=null)return e.__e=e.__c.base=t.__e}),cn(e)}function tn(e){(!e.__d&&(e.__d=!0)&&le.push(e)&&!ot.__r++||en!=T.debounceRendering)&&((en=T.debounceRendering)||an)(ot)}function ot(){try{for(var e,t=1;le.length;)le.length>t&&le.sort(rn),e=le.shift(),t=le.length,Ta(e)}finally{le.length=ot.__r=0}}function un(e,t,o,n,a,s,r,i,c,u,p){var d,m,$,h,g,_,k=n&&n.__k||tt,v=t.length;for(c=Oa(o,t,k,c,v),d=0;d<v;d++)($=o.__k[d])!=null&&(m=$.__i!=-1&&k[$.__i]||et,$.__i=d,_=Kt(e,$,m,a,s,r,i,c,u,p),h=$.__e,$.ref&&m.ref!=$.ref&&(m.ref&&Yt(m.ref,null,$),p.push($.ref,$.__c||h,$)),g==null&&h!=null&&(g=h),4&$.__u?(c=mn($,c,e),m.__e&&(m.__e=null)):typeof $.type=="function"&&_!==void 0?c=_:h&&(c=h.nextSibling),$.__u&=-7);return o.__e=g,c}function Oa(e,t,o,n,a){var s,r,i,c,u,p=o.length,d=p,m=0;for(e.__k=new Array(a),s=0;s<a;s++)(r=t[s])!=null&&typeof r!="boolean"&&typeof r!="function"?(typeof r=="string"||typeof r=="number"||typeof r=="bigint"||r.constructor==String?r=e.__k[s]=Ze(null,r,null,null,null):st(r)?r=e.__k[s]=Ze(at,{children:r},null,null,null):r.constructor===void 0&&r.__b>0?r=e.__k[s]=Ze(r.type,r.props,r.key,r.ref?r.ref:null,r.__v):e.__k[s]=r,c=s+m,r.__=e,r.__b=e.__b+1,i=null,(u=r.__i=Ma(r,o,c,d))!=-1&&(d--,(i=o[u])&&(i.__u|=2)),i==null||i.__v==null?(u==-1&&(a>p?m--:a<p&&m++),typeof r.type!="function"&&(r.__u|=4)):u!=c&&(u==c-1?m--:u==c+1?m++:(u>c?m--:m++,r.__u|=4))):e.__k[s]=null;if(d)for(s=0;s<p;s++)(i=o[s])!=null&&(2&i.__u)==0&&(i.__e==n&&(n=me(i)),fn(i,i));return n}function mn(e,t,o){var n,a;if(typeof e.type=="function"){for(n=e.__k,a=0;n&&a<n.length;a++)n[a]&&(n[a].__=e,t=mn(n[a],t,o));return t}e.__e!=t&&(t&&e.type&&!t.parentNode&&(t=me(e)),t=o.insertBefore(e.__e,t||null));do t=t&&t.nextSibling;while(t!=null&&t.nodeType==8);return t}function Ma(e,t,o,n){var a,s,r,i=e.key,c=e.type,u=t[o],p=u!=null&&(2&u.__u)==0;if(u===null&&i==null||p&&i==u.key&&c==u.type)return o;if(n>(p?1:0)){for(a=o-1,s=o+1;a>=0||s<t.length;)if((u=t[r=a>=0?a--:s++])!=null&&(2&u.__u)==0&&i==u.key&&c==u.type)return r}return-1}function on(e,t,o){t[0]=="-"?e.setProperty(t,o??""):e[t]=o==null?"":typeof o!="number"||Ea.test(t)?o:o+"px"}function Je(e,t,o,n,a){var s,r;e:if(t=="style")if(typeof o=="string")e.style.cssText=o;else{if(typeof n=="string"&&(e.style.cssText=n=""),n)for(t in n)o&&t in o||on(e.style,t,"");if(o)for(t in o)n&&o[t]==n[t]||on(e.style,t,o[t])}else if(t[0]=="o"&&t[1]=="n")s=t!=(t=t.replace(ln,"$1")),r=t.toLowerCase(),t=r in e||t=="onFocusOut"||t=="onFocusIn"?r.slice(2):t.slice(2),e.l||(e.l={}),e.l[t+s]=o,o?n?o[Le]=n[Le]:(o[Le]=Gt,e.addEventListener(t,s?qt:Ht,s)):e.removeEventListener(t,s?qt:Ht,s);else{if(a=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{e[t]=o??"";break e}catch{}typeof o=="function"||(o==null||o===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&o==1?"":o))}}function nn(e){return function(t){if(this.l){var o=this.l[t.type+e];if(t[Xe]==null)t[Xe]=Gt++;else if(t[Xe]<o[Le])return;return o(T.event?T.event(t):t)}}}function Kt(e,t,o,n,a,s,r,i,c,u){var p,d,m,$,h,g,_,k,v,P,q,ee,ae,Wt,be,te,Y=t.type;if(t.constructor!==void 0)return null;128&o.__u&&(c=!!(32&o.__u),s=[i=t.__e=o.__e]),(p=T.__b)&&p(t);e:if(typeof Y=="function"){d=r.length;try{if(v=t.props,P=Y.prototype&&Y.prototype.render,q=(p=Y.contextType)&&n[p.__c],ee=p?q?q.props.value:p.__:n,o.__c?k=(m=t.__c=o.__c).__=m.__E:(P?t.__c=m=new Y(v,ee):(t.__c=m=new Qe(v,ee),m.constructor=Y,m.render=Na),q&&q.sub(m),m.state||(m.state={}),m.__n=n,$=m.__d=!0,m.__h=[],m._sb=[]),P&&m.__s==null&&(m.__s=m.state),P&&Y.getDerivedStateFromProps!=null&&(m.__s==m.state&&(m.__s=oe({},m.__s)),oe(m.__s,Y.getDerivedStateFromProps(v,m.__s))),h=m.props,g=m.state,m.__v=t,$)P&&Y.getDerivedStateFromProps==null&&m.componentWillMount!=null&&m.componentWillMount(),P&&m.componentDidMount!=null&&m.__h.push(m.componentDidMount);else{if(P&&Y.getDerivedStateFromProps==null&&v!==h&&m.componentWillReceiveProps!=null&&m.componentWillReceiveProps(v,ee),t.__v==o.__v||!m.__e&&m.shouldComponentUpdate!=null&&m.shouldComponentUpdate(v,m.__s,ee)===!1){t.__v!=o.__v&&(m.props=v,m.state=m.__s,m.__d=!1),t.__e=o.__e,t.__k=o.__k,t.__k.some(function(re){re&&(re.__=t)}),tt.push.apply(m.__h,m._sb),m._sb=[],m.__h.length&&r.push(m),i=me(o);break e}m.componentWillUpdate!=null&&m.componentWillUpdate(v,m.__s,ee),P&&m.componentDidUpdate!=null&&m.__h.push(function(){m.componentDidUpdate(h,g,_)})}if(m.context=ee,m.props=v,m.__P=e,m.__e=!1,ae=T.__r,Wt=0,P)m.state=m.__s,m.__d=!1,ae&&ae(t),p=m.render(m.props,m.state,m.context),tt.push.apply(m.__h,m._sb),m._sb=[];else do m.__d=!1,ae&&ae(t),p=m.render(m.props,m.state,m.context),m.state=m.__s;while(m.__d&&++Wt<25);m.state=m.__s,m.getChildContext!=null&&(n=oe(oe({},n),m.getChildContext())),P&&!$&&m.getSnapshotBeforeUpdate!=null&&(_=m.getSnapshotBeforeUpdate(h,g)),be=p!=null&&p.type===at&&p.key==null?$n(p.props.children):p,i=un(e,st(be)?be:[be],t,o,n,a,s,r,i,c,u),m.base=t.__e,t.__u&=-161,m.__h.length&&r.push(m),k&&(m.__E=m.__=null)}catch(re){if(r.length=d,t.__v=null,c||s!=null){if(re.then){for(t.__u|=c?160:128;i&&i.nodeType==8&&i.nextSibling;)i=i.nextSibling;s!=null&&(s[s.indexOf(i)]=null),t.__e=i}else if(s!=null)for(te=s.length;te--;)Vt(s[te])}else t.__e=o.__e;t.__k==null&&(t.__k=o.__k||[]),re.then||pn(t),T.__e(re,t,o)}}else s==null&&t.__v==o.__v?(t.__k=o.__k,t.__e=o.__e):i=t.__e=Aa(o.__e,t,o,n,a,s,r,c,u);return(p=T.diffed)&&p(t),128&t.__u?void 0:i}function pn(e){e&&(e.__c&&(e.__c.__e=!0),e.__k&&e.__k.some(pn))}function dn(e,t,o){for(var n=0;n<o.length;n++)Yt(o[n],o[++n],o[++n]);T.__c&&T.__c(t,e),e.some(function(a){try{e=a.__h,a.__h=[],e.some(function(s){s.call(a)})}catch(s){T.__e(s,a.__v)}})}function $n(e){return typeof e!="object"||e==null||e.__b>0?e:st(e)?e.map($n):e.constructor!==void 0?null:oe({},e)}function Aa(e,t,o,n,a,s,r,i,c){var u,p,d,m,$,h,g,_=o.props||et,k=t.props,v=t.type;if(v=="svg"?a="http://www.w3.org/2000/svg":v=="math"?a="http://www.w3.org/1998/Math/MathML":a||(a="http://www.w3.org/1999/xhtml"),s!=null){for(u=0;u<s.length;u++)if(($=s[u])&&"setAttribute"in $==!!v&&(v?$.localName==v:$.nodeType==3)){e=$,s[u]=null;break}}if(e==null){if(v==null)return document.createTextNode(k);e=document.createElementNS(a,v,k.is&&k),i&&(T.__m&&T.__m(t,s),i=!1),s=null}if(v==null)_===k||i&&e.data==k||(e.data=k);else{if(s=v=="textarea"&&k.defaultValue!=null?null:s&&nt.call(e.childNodes),!i&&s!=null)for(_={},u=0;u<e.attributes.length;u++)_[($=e.attributes[u]).name]=$.value;for(u in _)$=_[u],u=="dangerouslySetInnerHTML"?d=$:u=="children"||u in k||u=="value"&&"defaultValue"in k||u=="checked"&&"defaultChecked"in k||Je(e,u,null,$,a);for(u in k)$=k[u],u=="children"?m=$:u=="dangerouslySetInnerHTML"?p=$:u=="value"?h=$:u=="checked"?g=$:i&&typeof $!="function"||_[u]===$||Je(e,u,$,_[u],a);if(p)i||d&&(p.__html==d.__html||p.__html==e.innerHTML)||(e.innerHTML=p.__html),t.__k=[];else if(d&&(e.innerHTML=""),un(t.type=="template"?e.content:e,st(m)?m:[m],t,o,n,v=="foreignObject"?"http://www.w3.org/1999/xhtml":a,s,r,s?s[0]:o.__k&&me(o,0),i,c),s!=null)for(u=s.length;u--;)Vt(s[u]);i&&v!="textarea"||(u="value",v=="progress"&&h==null?e.removeAttribute("value"):h!=null&&(h!==e[u]||v=="progress"&&!h||v=="option"&&h!=_[u])&&Je(e,u,h,_[u],a),u="checked",g!=null&&g!=e[u]&&Je(e,u,g,_[u],a))}return e}function Yt(e,t,o){try{if(typeof e=="function"){var n=typeof e.__u=="function";n&&e.__u(),n&&t==null||(e.__u=e(t))}else e.current=t}catch(a){T.__e(a,o)}}function fn(e,t,o){var n,a;if(T.unmount&&T.unmount(e),(n=e.ref)&&(n.current&&n.current!=e.__e||Yt(n,null,t)),(n=e.__c)!=null){if(n.componentWillUnmount)try{n.componentWillUnmount()}catch(s){T.__e(s,t)}n.base=n.__P=n.__n=null}if(n=e.__k)for(a=0;a<n.length;a++)n[a]&&fn(n[a],t,o||typeof e.type!="function");o||Vt(e.__e),e.__c=e.__=e.__e=void 0}function Na(e,t,o){return this.constructor(e,o)}function hn(e,t,o){var n,a,s,r;t==document&&(t=document.documentElement),T.__&&T.__(e,t),a=(n=typeof o=="function")?null:o&&o.__k||t.__k,s=[],r=[],Kt(t,e=(!n&&o||t).__k=zt(at,null,[e]),a||et,et,t.namespaceURI,!n&&o?[o]:a?null:t.firstChild?nt.call(t.childNodes):null,s,!n&&o?o:a?a.__e:t.firstChild,n,r),dn(s,e,r),e.props.children=null}nt=tt.slice,T={__e:function(e,t,o,n){for(var a,s,r;t=t.__;)if((a=t.__c)&&!a.__)try{if((s=a.constructor)&&s.getDerivedStateFromError!=null&&(a.setState(s.getDerivedStateFromError(e)),r=a.__d),a.componentDidCatch!=null&&(a.componentDidCatch(e,n||{}),r=a.__d),r)return a.__E=a}catch(i){e=i}throw e}},sn=0,Sa=function(e){return e!=null&&e.constructor===void 0},Qe.prototype.setState=function(e,t){var o;o=this.__s!=null&&this.__s!=this.state?this.__s:this.__s=oe({},this.state),typeof e=="function"&&(e=e(oe({},o),this.props)),e&&oe(o,e),e!=null&&this.__v&&(t&&this._sb.push(t),tn(this))},Qe.prototype.forceUpdate=function(e){this.__v&&(this.__e=!0,e&&this.__h.push(e),tn(this))},Qe.prototype.render=at,le=[],an=typeof Promise=="function"?Promise.prototype.then.bind(Promise.resolve()):setTimeout,rn=function(e,t){return e.__v.__b-t.__v.__b},ot.__r=0,jt=Math.random().toString(8),Xe="__d"+jt,Le="__a"+jt,ln=/(PointerCapture)$|Capture$/i,Gt=0,Ht=nn(!1),qt=nn(!0),Ca=0;var pe,L,Jt,_n,lt=0,Sn=[],D=T,bn=D.__b,gn=D.__r,vn=D.diffed,yn=D.__c,wn=D.unmount,xn=D.__;function Ie(e,t){D.__h&&D.__h(L,e,lt||t),lt=0;var o=L.__H||(L.__H={__:[],__h:[]});return e>=o.__.length&&o.__.push({}),o.__[e]}function b(e){return lt=1,Ra(Tn,e)}function Ra(e,t,o){var n=Ie(pe++,2);if(n.t=e,!n.__c&&(n.__=[o?o(t):Tn(void 0,t),function(i){var c=n.__N?n.__N[0]:n.__[0],u=n.t(c,i);c!==u&&(n.__N=[u,n.__[1]],n.__c.setState({}))}],n.__c=L,!L.__f)){var a=function(i,c,u){if(!n.__c.__H)return!0;var p=!1,d=n.__c.props!==i;if(n.__c.__H.__.some(function($){if($.__N){p=!0;var h=$.__[0];$.__=$.__N,$.__N=void 0,h!==$.__[0]&&(d=!0)}}),s){var m=s.call(this,i,c,u);return p?m||d:m}return!p||d};L.__f=!0;var s=L.shouldComponentUpdate,r=L.componentWillUpdate;L.componentWillUpdate=function(i,c,u){if(this.__e){var p=s;s=void 0,a(i,c,u),s=p}r&&r.call(this,i,c,u)},L.shouldComponentUpdate=a}return n.__N||n.__}function S(e,t){var o=Ie(pe++,3);!D.__s&&En(o.__H,t)&&(o.__=e,o.u=t,L.__H.__h.push(o))}function C(e){return lt=5,de(function(){return{current:e}},[])}function de(e,t){var o=Ie(pe++,7);return En(o.__H,t)&&(o.__=e(),o.__H=t,o.__h=e),o.__}function Cn(e){var t=Ie(pe++,10),o=b();return t.__=e,L.componentDidCatch||(L.componentDidCatch=function(n,a){t.__&&t.__(n,a),o[1](n)}),[o[0],function(){o[1](void 0)}]}function ge(){var e=Ie(pe++,11);if(!e.__){for(var t=L.__v;t!==null&&!t.__m&&t.__!==null;)t=t.__;var o=t.__m||(t.__m=[0,0]);e.__="P"+o[0]+"-"+o[1]++}return e.__}function Pa(){for(var e;e=Sn.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(rt),t.__h.some(Xt),t.__h=[]}catch(o){t.__h=[],D.__e(o,e.__v)}}}D.__b=function(e){L=null,bn&&bn(e)},D.__=function(e,t){e&&t.__k&&t.__k.__m&&(e.__m=t.__k.__m),xn&&xn(e,t)},D.__r=function(e){gn&&gn(e),pe=0;var t=(L=e.__c).__H;t&&(Jt===L?(t.__h=[],L.__h=[],t.__.some(function(o){o.__N&&(o.__=o.__N),o.u=o.__N=void 0})):(t.__h.some(rt),t.__h.some(Xt),t.__h=[],pe=0)),Jt=L},D.diffed=function(e){vn&&vn(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&(Sn.push(t)!==1&&_n===D.requestAnimationFrame||((_n=D.requestAnimationFrame)||La)(Pa)),t.__H.__.some(function(o){o.u&&(o.__H=o.u,o.u=void 0)})),Jt=L=null},D.__c=function(e,t){t.some(function(o){try{o.__h.some(rt),o.__h=o.__h.filter(function(n){return!n.__||Xt(n)})}catch(n){t.some(function(a){a.__h&&(a.__h=[])}),t=[],D.__e(n,o.__v)}}),yn&&yn(e,t)},D.unmount=function(e){wn&&wn(e);var t,o=e.__c;o&&o.__H&&(o.__H.__.some(function(n){try{rt(n)}catch(a){t=a}}),o.__H=void 0,t&&D.__e(t,o.__v))};var kn=typeof requestAnimationFrame=="function";function La(e){var t,o=function(){clearTimeout(n),kn&&cancelAnimationFrame(t),setTimeout(e)},n=setTimeout(o,35);kn&&(t=requestAnimationFrame(o))}function rt(e){var t=L,o=e.__c;typeof o=="function"&&(e.__c=void 0,o()),L=t}function Xt(e){var t=L;e.__c=e.__(),L=t}function En(e,t){return!e||e.length!==t.length||t.some(function(o,n){return o!==e[n]})}function Tn(e,t){return typeof t=="function"?t(e):t}var l=Qo.bind(zt);var j=(e,t,o=`${t}s`)=>`${e.toLocaleString("en")} ${e===1?t:o}`,ne=(e,t,o=`${t}s`)=>e?j(e,t,o):`No ${o}`,V=e=>ne(e,"die","dice"),Zt=e=>j(e,"bonus die","bonus dice");var Ia={resolve:"tests Resolve",stamina:"tests Stamina",resist:"resists",reclaim:"fishes for a stone"},Fe=e=>`${Math.round(e*100)}%`,Be=e=>e==="success"||e==="critical";var it=(e,t)=>e.players.find(({player:o})=>o===t),De=(e,{player:t,move:o})=>`${it(e,t).name} ${Ia[o]}`;function Ue({sank:e,overflowed:t}){return e?t?"The Boat has sunk, and the Vessel has overflowed.":"The Boat has sunk.":t?"The Vessel has overflowed.":""}function On(e){let{consequences:t,resistible:o,reclaimer:n,last:a}=e;return n?`An extra benefit, and ${it(e,n).name} may try for a stone.`:!t||a.move==="reclaim"?"":`${ne(t,"consequence")}.${o?" Another player may resist one with a stone.":""}`}function Mn({bet:e,afloat:t,sunk:o}){let n=t>=e?", won":o?", lost":"";return`Bet ${e}${n} \xB7 ${o?`sank after ${t}`:`${t} afloat`}`}function ct(e){return e?`Overflow. ${`The water is ${Fe(e.water)} of the way to the rim, and the Boat ${Fe(e.boat)} of the way to sinking.`} ${Ue(e)}`.trim():"Overflow. No game yet."}var ut=e=>e[0].toUpperCase()+e.slice(1),An=e=>e.filter(Boolean).map(t=>/[.!?…]$/.test(t)?t:`${t}.`).join(" "),mt=e=>e.mode==="overflow"?ct(e.overflow):An([e.label,e.detail,V(e.dice),e.paused&&"Paused"]),Fa=(e,t)=>["watch","scale","mode"].includes(e.kind)&&!e.detail&&(e.name??e.text)===t.label,Nn=e=>An(e.news.items.filter(t=>!Fa(t,e)).map(t=>t.text));function Qt(e=""){let[t,o]=b(null),n=a=>o(s=>({value:a instanceof Function?a(s?s.value:e):a}));return[t?t.value:e,n,()=>o(null)]}function I(e){let[t,o]=b({}),n={...e,...t};return{values:n,edits:t,edited:Object.keys(t).length>0,bind:a=>({value:n[a],onInput:({target:{value:s}})=>o(r=>({...r,[a]:s}))}),forget:()=>o(a=>Object.fromEntries(Object.entries(a).filter(([s,r])=>t[s]!==r)))}}function $e(e,t){let[o,n]=b([]),a=(s,r)=>s.some(i=>t(i)===t(r));return[...e,...o.filter(s=>!a(e,s))].map(s=>({key:t(s),item:s,gone:!a(e,s),editing:a(o,s),edit:()=>n(r=>[...r,s]),close:()=>n(r=>r.filter(i=>t(i)!==t(s)))}))}var Ba=4e3,Da=50,Rn=()=>{},N=e=>Rn({message:e});function Pn(){let[e,t]=b(null);return Rn=t,S(()=>{if(!e)return;let o=setTimeout(()=>t(null),Ba+Da*e.message.length);return()=>clearTimeout(o)},[e]),l`<div class="toasts" role="status">${e&&l`<p class="toast">${e.message}</p>`}</div>`}function w({title:e,aside:t,class:o="",children:n}){let a=ge();return l`<section class="card stack ${o}" aria-labelledby=${a}>
    <div class="card-head"><h2 id=${a}>${e}</h2>${t}</div>
    ${n}
  </section>`}var y=({label:e,hint:t,class:o="",children:n})=>l`<label class="field ${o}">
    <span>${e}</span>${n}${t&&l`<small>${t}</small>`}
  </label>`;function E({onSubmit:e,class:t="stack",children:o,...n}){let a=C(!1);async function s(r){if(r.preventDefault(),!a.current){a.current=!0;try{await e()}finally{a.current=!1}}}return l`<form class=${t} onSubmit=${s} ...${n}>${o}</form>`}var f=({class:e="",children:t,...o})=>l`<button type="button" class="button ${e}" ...${o}>${t}</button>`;function eo({question:e,yes:t,onYes:o,onClose:n}){let a=C(),s=ge();S(()=>a.current.showModal(),[]);let r=()=>a.current.close();return l`<dialog ref=${a} class="card ask" aria-labelledby=${s} onClose=${n}>
    <p id=${s}>${e}</p>
    <div class="row even">
      <${f} onClick=${r}>Cancel<//>
      <${f} class="primary" onClick=${()=>(r(),o())}>${t}<//>
    </div>
  </dialog>`}function F({label:e,children:t,question:o="Are you sure?",yes:n,onConfirm:a,...s}){let[r,i]=b(!1);return l`<${f} ...${s} onClick=${()=>i(!0)}>${e??t}<//>
    ${r&&l`<${eo} question=${o} yes=${n??e??t} onYes=${a}
      onClose=${()=>i(!1)} />`}`}function J({label:e,options:t,value:o,onChoose:n}){let a=ge();return l`<div class="field" role="group" aria-labelledby=${a}>
    <span id=${a}>${e}</span>
    <div class="choice">
      ${t.map(([s,r])=>l`<${f} aria-pressed=${s===o} onClick=${()=>n(s)}>${r}<//>`)}
    </div>
  </div>`}var H=({label:e,hint:t,on:o,onChange:n})=>l`<button type="button" class="switch" role="switch" aria-checked=${o} onClick=${()=>n(!o)}>
    <span>${e}${t&&l`<small>${t}</small>`}</span>
  </button>`,We=({path:e})=>l`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${e} /></svg>`;function pt(){let e=C();return S(()=>e.current?.focus(),[]),e}var dt=class extends Error{constructor(t,o,n){super(n),this.status=t,this.code=o}},Ln=e=>e instanceof Blob||typeof e=="string";function Ua(e){return e===void 0?{}:Ln(e)?{body:e}:{headers:{"Content-Type":"application/json"},body:JSON.stringify(e)}}async function ve(e,t,o,n=Ln(o)?12e4:8e3){let a,s;try{let c=AbortSignal.timeout(n);a=await fetch(t,{method:e,cache:"no-store",signal:c,...Ua(o)});let u=await a.text();s=a.headers.get("Content-Type")?.includes("json")?JSON.parse(u):null}catch{throw new dt(0,"offline","The box did not answer. Check that it is running.")}if(a.ok)return s;let{code:r="failed",message:i=`The box answered ${a.status}.`}=s?.error??{};throw new dt(a.status,r,i)}var X=e=>ve("GET",e),In=e=>ve("GET",e,void 0,12e4),$t=(e,t)=>ve("PUT",e,t),z=(e,t)=>ve("POST",e,t),ie=e=>ve("DELETE",e);function Fn(e,t={},o=8e3){return ve("POST","/api/commands",{request_id:fe(),...t,type:e},o)}function fe(){let e=crypto.getRandomValues(new Uint8Array(16));return Array.from(e,t=>t.toString(16).padStart(2,"0")).join("")}var Wa=JSON.parse(document.getElementById("preloaded").textContent),ft=e=>Wa[e]??null,Bn=e=>[...e.querySelectorAll("[src^='/static/'], link[href^='/static/']")].map(t=>t.getAttribute("src")??t.getAttribute("href")).join(),ja=Bn(document);async function Dn(){let e=await fetch(location.pathname).then(t=>t.ok&&t.text()).catch(()=>null);e&&Bn(new DOMParser().parseFromString(e,"text/html"))!==ja&&location.reload()}var Un=250,Ha=3e3,Wn=1500,qa=8e3,Ga=2e4;function ht(e,{onMessage:t,onStatus:o=()=>{},probe:n}){let a=null,s=[],r=Un,i=0,c=(g,_)=>s.push(setTimeout(_,g));function u(){s.forEach(clearTimeout),s=[]}function p(){i+=1,u(),a&&(a.onopen=a.onmessage=a.onclose=null,a.close(),a=null)}function d(){p(),a=new WebSocket(location.origin.replace(/^http/,"ws")+e),c(Wn,()=>i>1&&o("offline")),c(qa,m),a.onopen=()=>{u(),s.push(setInterval(()=>a.send(new Uint8Array(1)),Ga)),r=Un,o("live"),i>1&&Dn()},a.onmessage=g=>t(JSON.parse(g.data)),a.onclose=m}async function m(){p();let g=i;c(Wn,()=>o("offline"));let _=n&&await X(n).then(()=>!1,k=>k.status===401);g===i&&(u(),o(_?"unpaired":"offline"),!_&&(c(r,d),r=Math.min(r*2,Ha)))}let $=new AbortController,h=(g,_)=>addEventListener(g,_,{signal:$.signal});return h("visibilitychange",()=>document.hidden||d()),h("pageshow",g=>g.persisted&&d()),h("online",d),h("offline",d),h("focus",()=>a||d()),d(),{send(g){return a?.readyState!==WebSocket.OPEN?!1:(a.send(JSON.stringify(g)),!0)},reopen:d,close(){$.abort(),p()}}}var to="/api/gm/live",jn="/api/gm/state",Va=1e4,za=3e3,Ka=400,Ya=2e3,Ja="The box is out of reach, so that was not sent.",Xa="The box was too slow to answer, so that was not sent.",Za="The box did not answer. See whether that happened before you try again.",Qa=e=>new Promise(t=>setTimeout(t,e));async function er(e,t,o){let n={request_id:fe(),...t},a=!1;for(;Date.now()<o;){try{return await Fn(e,n,za)}catch(s){if(s.status!==0)throw s}a=!0,await Qa(Ka)}throw Object.assign(new Error(a?Za:Xa),{status:0})}function tr(e,t){let o,n,a=0,s=Promise.resolve(),r=ht(to,{probe:jn,onStatus(p){(o!=="unpaired"||p==="live")&&t(o=p)},onMessage(p){a+=1,e(n=p)}});ft(to)||X(jn).catch(p=>p.status===401&&!o&&t(o="unpaired"));function i(p,d){a!==d||JSON.stringify(p)===JSON.stringify(n)||(e(n=p),setTimeout(()=>a===d&&r.reopen(),Ya))}async function c(p,d,m){let $=a;try{let h=await er(p,d,m);return i(h.state,$),h}catch(h){return N(h.message),(h.status===0||h.status===401)&&r.reopen(),null}}async function u(p,d={}){if(o==="offline")return N(Ja),null;let m=Date.now()+Va;return s=s.then(()=>c(p,d,m)),s}return{send:u,reopen:r.reopen,close:r.close}}function Hn(){let[e,t]=b(ft(to)),[o,n]=b("connecting"),a=de(()=>tr(t,n),[]);return S(()=>a.close,[]),{view:e,status:o,...a}}var qn="Pair a phone";var Gn={1:[[0,0]],2:[[1,-1],[-1,1]],3:[[1,-1],[-1,1],[0,0]],4:[[-1,-1],[1,1],[1,-1],[-1,1]],5:[[-1,-1],[1,1],[1,-1],[-1,1],[0,0]],6:[[-1,-1],[1,1],[1,-1],[-1,1],[-1,0],[1,0]]},Vn=[[[255,140,130],[255,200,120],[34,24,50]],[[255,226,130],[255,245,200],[16,36,50]],[[90,200,255],[200,240,255],[10,34,50]],[[255,120,90],[205,60,235],[32,16,50]],[[50,90,255],[120,150,255],[10,16,50]],[[105,70,245],[215,140,240],[22,12,50]]],zn=[[[255,225,150],[255,225,150],[44,40,34]],[[255,225,150],[255,225,150],[46,38,28]],[[255,205,90],[255,185,60],[48,34,20]],[[255,175,50],[255,135,25],[50,28,14]],[[255,135,30],[255,80,20],[50,20,12]],[[255,90,25],[255,25,35],[50,10,12]]],Kn={delve:[[255,178,50],[255,92,10],[50,28,4]],minutes:[[40,235,215],[120,245,255],[6,46,44]],hours:[[90,235,70],[205,245,70],[22,48,8]],days:[[240,90,225],[255,150,190],[50,12,40]]},oo=[178,196,200],Yn=[[58,64,66],[27,30,32]];var ye=6,no={1:16.7,2:30.6,3:42.1,4:51.8,5:59.8,6:66.5},je={clock:"Tension Clock",pool:"Tension Pool",time:"Time Pool",overflow:"Overflow"},He={pool:[],time:["minutes","hours","days"],clock:["daily","delve"],overflow:[]},Jn={"An hour":1,"A night":8,"A day":24,"A week":144},se={hours:1,days:24,weeks:144},_t=["conflict","scene","subplot","adventure"],bt=["1d8+1d12","2d10"],we={common:[9,10,11,12,13],uncommon:[7,8,14,15],rare:[5,6,16,17],very_rare:[2,3,4,18,19,20]},Xn={rarity:{common:"Common",uncommon:"Uncommon",rare:"Rare",very_rare:"Very Rare"},severity:{common:"Mild",uncommon:"Moderate",rare:"Major",very_rare:"Extreme"}},Zn={resolve:["success","dropped","sank","overflowed","sank_and_overflowed","exhausted"],stamina:["success","critical","spilled","sank","overflowed","sank_and_overflowed","exhausted"],resist:["success","dropped","sank","overflowed","sank_and_overflowed"],reclaim:["success","dropped","spilled","sank","overflowed","sank_and_overflowed"]},qe={success:"Success",critical:"Critical",spilled:"Spilled",dropped:"Dropped",exhausted:"Empty glass",sank:"The Boat sank",overflowed:"Overflowed",sank_and_overflowed:"Sank and overflowed"},Qn={sank:"The characters are lost, and the world is saved.",overflowed:"The characters survive, and the world pays.",both:"The characters are lost, and the world pays.",null:"The Boat still floats, and the water holds."},es=["tapered","straight","round"];var ts={vessel:"",boat:"",boat_mass:"",vessel_shape:"tapered",boat_shape:"tapered",fill:"",stone:"",pour:"",players:4,stones:null,glass:"",resolve:50,salt:!1,aground_sinks:!0,length:"",units:null},so=32e6,ao=5242880,O=80,gt={Bowls:{boat_holds_g:{max:1e5},vessel_holds_g:{max:1e5},stone_g:{max:1e5},pour_g:{max:1e5}},Entrant:{name:{maxlength:80},stones:{min:0,max:99},bet:{min:1,max:99}},RandomTable:{name:{maxlength:80},formula:{maxlength:100},rows:{max:1e4}},Row:{text:{maxlength:4e3},low:{min:-1e6,max:1e6},high:{min:-1e6,max:1e6}},add:{count:{min:1,max:60}},add_and_roll:{count:{min:1,max:60}},add_artefact:{name:{maxlength:80},most:{min:1,max:99},charges:{min:0,max:99}},add_bar:{name:{maxlength:80},size:{min:1,max:100}},add_character:{name:{maxlength:80},points:{min:0,max:99}},add_effect:{name:{maxlength:80},amount:{min:1,max:999}},add_group_pool:{members:{max:50},name:{maxlength:80}},answer_roll:{faces:{max:6}},ask_break:{text:{maxlength:700}},ask_consent:{amount:{min:0,max:99}},award_experience:{amount:{min:1,max:1e6}},calibrate:{grams:{min:50,max:1e4}},configure:{watch_names:{max:6},watch_word:{maxlength:80}},configure_party_tension:{tension:{min:0,max:9999},reasons:{max:20},activities:{max:20}},configure_ready_pools:{least_per_move:{min:1,max:99},most_per_move:{min:1,max:99},capacity:{min:0,max:99},spend_cap:{min:1,max:99},per_adventure:{min:1,max:99}},consent:{amount:{min:0,max:99}},delete_campaign:{name:{maxlength:80}},edit_bar:{name:{maxlength:80},size:{min:1,max:100},marked:{min:0,max:100}},edit_character:{name:{maxlength:80},points:{min:0,max:99}},edit_complication:{text:{maxlength:4e3}},edit_effect:{name:{maxlength:80},amount:{min:1,max:999}},gain_tension:{amount:{min:1,max:99},reason:{maxlength:200}},mark_bar:{boxes:{min:1,max:100}},new_campaign:{name:{maxlength:80}},offer_break:{text:{maxlength:700},price:{min:0,max:99},bonus_dice:{min:0,max:10},answers:{maxlength:64}},open_campaign:{name:{maxlength:80}},overflow_test:{grams:{min:0,max:1e5}},pass_time:{minutes:{min:1,max:525600}},pick_activity:{activity:{maxlength:80}},push_plot:{dice:{min:0,max:10}},ready_experience:{aspect:{maxlength:80},amount:{min:1,max:1e6}},ready_points:{amount:{min:1,max:99},purpose:{maxlength:80}},reclaim_stone:{grams:{min:0,max:1e5}},remove_place:{name:{maxlength:80}},remove_watch_set:{name:{maxlength:80}},rename_campaign:{name:{maxlength:80}},resist:{grams:{min:0,max:1e5}},roll_fortune:{dice:{min:0,max:10}},save_place:{name:{maxlength:80}},save_watch_set:{name:{maxlength:80}},set_calendar:{day_names:{max:6},month_names:{max:10},season_names:{max:4},year:{min:1,max:99999},month:{min:1,max:10},day:{min:1,max:36}},set_device:{brightness:{min:5,max:100},volume:{min:0,max:100}},set_dice:{count:{min:0,max:5}},set_place:{name:{maxlength:80}},spend_experience:{aspect:{maxlength:80},amount:{min:1,max:1e6}},spend_points:{own:{min:0,max:99},shared:{min:0,max:99},purpose:{maxlength:80},special:{min:0,max:99}},start_overflow:{players:{max:12}},take_interlude:{advance:{max:50},activities:{max:20}},use_watch_set:{name:{maxlength:80}},weigh_move:{grams:{min:0,max:1e5}}};var or=700,nr=[[/iPhone/,"iPhone"],[/iPad/,"iPad"],[/Android.*Mobile/,"Android phone"],[/Android/,"Android tablet"],[/Macintosh/,"Mac"],[/Windows/,"Windows PC"]],os=()=>nr.find(([e])=>e.test(navigator.userAgent))?.[1]??"Browser",ro=({name:e})=>l`<b class="pairing-key ${e}">${e.toUpperCase()}</b>`;function sr({code:e}){let t=C();return S(()=>t.current.focus(),[e]),l`<h2 ref=${t} tabindex="-1">Your code <span class="pairing-code">${e}</span></h2>
    <ol>
      <li>On the box, hold <${ro} name="scale" /> for a second, and let go.</li>
      <li>Tap <${ro} name="add" /> to choose “${qn}”.</li>
      <li>If the box shows ${e}, tap <${ro} name="roll" />.</li>
    </ol>
    <p class="muted">Another code is another phone's: tap SCALE until you see yours.</p>`}function lo({onPaired:e}){let[t,o]=b(os),[n,a]=b(null),[s,r]=b("");function i(u){if(u.state==="paired")return e();u.code?r(""):n&&r(`The code ${n} has lapsed. Ask again.`),a(u.code)}return S(()=>{let u=new AbortController,{signal:p}=u,d;async function m(){try{let $=await X("/api/pairing");!p.aborted&&(n||$.state!=="unpaired")&&i($)}catch{n&&!p.aborted&&r("The box is not answering. Trying again\u2026")}clearTimeout(d),n&&!p.aborted&&(d=setTimeout(m,or))}for(let $ of["online","visibilitychange"])addEventListener($,m,{signal:p});return m(),()=>(u.abort(),clearTimeout(d))},[n]),l`<section class="card stack pairing">
    <h1>The GM's console</h1>
    ${n?l`<${sr} code=${n} />`:l`<p>The console shows the secret rolls, so the box must let this device in. Ask here,
            then confirm with the box's buttons. You do this only once.</p>
          <${E} onSubmit=${()=>z("/api/pairing",{name:t.trim()||os()}).then(i,u=>r(u.message))}>
            <${y} label="This device's name">
              <input value=${t} maxlength=${O} onInput=${u=>o(u.target.value)} />
            <//>
            <button class="button primary">Ask to be the GM's</button>
          <//>`}
    <p class="error" role="alert">${s}</p>
    <a href="/">Playing? Open the players' view</a>
  </section>`}var ar="M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",rr="m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3",vt=({view:e,send:t,children:o})=>l`<div class="steps">
  <${f} class="undo" disabled=${!e.undo} onClick=${()=>t("undo")}>
    <${We} path=${ar} /><span>Undo <span class="muted">${e.undo}</span></span>
  <//>
  <${f} disabled=${!e.redo} title=${e.redo&&`Redo ${e.redo}`} onClick=${()=>t("redo")}>
    <${We} path=${rr} />Redo
  <//>
  ${o}
</div>`;var lr=[40,150,255],ns=[...Array(ye).keys()],ss=({mode:e,scale:t,dice:o})=>t==="daily"?Vn[o]:Kn[t??e]??zn[o],ir=(e,t,o)=>e.map((n,a)=>Math.trunc(n+(t[a]-n)*o)),io=e=>`rgb(${e.join(" ")})`,as=e=>e.paused?oo:e.mode==="overflow"?lr:ss(e)[0];function rs(e){let{dice:t}=e;if(e.paused)return ns.map(s=>s<t?oo:Yn[s%2]);let[o,n,a]=ss(e);return ns.map(s=>s<t?ir(o,n,s/Math.max(t-1,2)):a)}var is="600 100px Cinzel, Georgia, serif",ls=document.createElement("canvas").getContext("2d"),uo=1.1,cs=document.fonts.load(is).catch(()=>{});function co(e){return ls.font=is,ls.measureText(e).width/100}function cr(e,t){let o=[];for(let n of e)o.length&&co((o.at(-1)+n).trim())<=t?o[o.length-1]+=n:o.push(n);return o.map(n=>n.trim())}function us(e,t,o,n){let a=e.split(new RegExp("(?<=[ -])"));for(let s=n;;s*=.95){let r=t/s,i=p=>s<n/2.5&&co(p)>r?[...p]:[p],c=cr(a.flatMap(i),r);if(c.length*s*uo<=o&&c.every(p=>co(p)<=r)||s<2)return{size:s,lines:c}}}var yt=90,wt=71,ur=2.6;function xt(e,t,o){let n=t*Math.PI/3+o*ur/e;return`${(e*Math.sin(n)).toFixed(2)} ${(-e*Math.cos(n)).toFixed(2)}`}var mr=[0,1,2,3,4,5].map(e=>`M${xt(yt,e,1)}A${yt} ${yt} 0 0 1 ${xt(yt,e+1,-1)}L${xt(wt,e+1,-1)}A${wt} ${wt} 0 0 0 ${xt(wt,e,1)}Z`);function ms({text:e,name:t,y:o,width:n,height:a,largest:s}){let[r,i]=b(!1);S(()=>{cs.then(()=>i(!0))},[]);let{size:c,lines:u}=de(()=>us(e,n,a,s),[e,r]),p=d=>o+c*(.35+uo*(d-(u.length-1)/2));return l`
    <text class=${t} font-size=${c.toFixed(2)}>
      ${u.map((d,m)=>l`<tspan x="0" y=${p(m).toFixed(2)}>${m?" ":""}${d}</tspan>`)}
    </text>
  `}function pr({spent:e}){let t=-43+e*2.6;return l`
    <g class="clock-torch">
      <path class="clock-brass" d="M-2.8 ${t}h5.6L1.4 -23h-2.8ZM-4.2 ${t}h8.4v2.6h-8.4Z" />
      <g transform="translate(0 ${t-.6}) scale(${1.1-e*.1})">
        <path fill="#ff8324" d="M0 0C-8 0-7-7-3.5-10-3-8-2-8-2-8-2-12 0-15 2-17 1-11 11-3 0 0Z" />
        <path fill="#ffe296" d="M0 0C-4-1-3-4 .5-8 1-5 5-1 0 0Z" />
      </g>
    </g>
  `}function dr({view:e}){if(e.paused)return l`<path class="clock-pause" d="M-8-49h5.5v20h-5.5ZM2.5-49h5.5v20h-5.5Z" />`;if(e.torch)return l`<${pr} spent=${e.dice} />`;if(e.scale!=="daily")return l`<path class="clock-line" d="M-8-50h16M-8-29h16M-6-50c0 11 12 10 12 21M6-50c0 11-12 10-12 21M-2-32h4" />`;if(e.dice>3)return l`<path class="clock-brass" d="M1-50a10.5 10.5 0 1 0 9 15A9 9 0 0 1 1-50Z" />`;let t=[-90,-45,0,45,90,...e.dice%3?[135,180,225]:[]];return l`
    <g transform="translate(0 ${e.dice%3?-40:-34})">
      <path class="clock-brass" d="M-6 0a6 6 0 0 1 12 0${e.dice%3?"a6 6 0 0 1-12 0":"v1h-12"}Z" />
      ${t.map(o=>l`<path class="clock-line" d="M0-9v-3" transform="rotate(${o})" />`)}
    </g>
  `}function ps({view:e}){return l`
    <svg class="clock-dial" viewBox="-100 -100 200 200" role="img" aria-label=${mt(e)}
      style=${{"--tint":io(as(e))}}>
      <circle class="clock-plate" r="97" />
      <circle class="clock-face" r="65" />
      ${rs(e).map((t,o)=>l`
        <path class="clock-segment ${o<e.dice?"lit":""}" d=${mr[o]} style=${{color:io(t)}} />
      `)}
      <${dr} view=${e} />
      <${ms} name="clock-label" text=${e.label} y=${0} width=${114} height=${42} largest=${26} />
      <${ms} name="clock-detail" text=${e.detail} y=${30} width=${98} height=${16} largest=${10} />
      <text class="clock-count" y="51">${e.paused?"Paused":V(e.dice)}</text>
    </svg>
  `}var kt=({face:e})=>l`
  <svg class="pips ${e===1?"one":e?"":"blank"}" viewBox="0 0 36 36" aria-hidden="true">
    <rect x="0.75" y="0.75" width="34.5" height="34.5" rx="7" />
    ${Gn[e]?.map(([t,o])=>l`
      <circle cx=${18+9*t} cy=${18+9*o} r=${e===1?5:3.2} />
    `)}
  </svg>
`;function xe({roll:e}){if(!e)return null;let t=e.faces?`Rolled ${e.faces.join(", ")}`:`${V(e.count)}, faces not shown`;return l`
    <span class="roll-faces" role="img" aria-label=${t}>
      ${(e.faces??Array(e.count).fill(null)).map(o=>l`<${kt} face=${o} />`)}
    </span>
  `}function $r({count:e,answer:t}){let[o,n]=b([]),a=o.length===e,s=Array.from({length:e},(r,i)=>o[i]??null);return l`<div class="keypad">
      ${[1,2,3,4,5,6].map(r=>l`<button type="button" aria-label="Face ${r}" disabled=${a}
          onClick=${()=>n(i=>[...i,r].slice(0,e))}><${kt} face=${r} /></button>`)}
    </div>
    <div class="row">
      <span class="grow roll-faces" role="status">
        ${s.map(r=>l`<${kt} face=${r} />`)}<span class="spoken">${o.join(", ")}</span>
      </span>
      <${f} disabled=${!o.length} onClick=${()=>n(o.slice(0,-1))}>Back<//>
      <${f} class="primary" disabled=${!a} onClick=${()=>t({faces:o})}>Done<//>
    </div>`}function ds({awaiting:e,send:t}){let[o,n]=b(!1);async function a(s){o||(n(!0),await t("answer_roll",s),n(!1))}return l`<${w} class="throw" title="Throw ${V(e.count)}${e.secret?" in secret":""}"
    aside=${l`<${f} onClick=${()=>t("cancel_roll")}>Call off<//>`}>
    ${e.wants==="faces"?l`<${$r} count=${e.count} answer=${a} />`:l`<div class="pairs" role="group" aria-label="Any 1?">
          <button type="button" class="action action-clear" onClick=${()=>a({any_one:!1})}>
            <b>No 1</b> <span>Nothing happens</span>
          </button>
          <button type="button" class="action action-roll" onClick=${()=>a({any_one:!0})}>
            <b>Any 1</b> <span>A Complication</span>
          </button>
        </div>`}
  <//>`}function fr({view:e,send:t}){let o=e.mode==="clock"?"Risky":"Reckless",n=[["add","Add",e.dice===ye-1?"The sixth die rolls":"Time-Consuming"],["roll","Roll",o],["add_and_roll","Add and roll","Both at once"],["clear","Clear",e.dice?`Roll ${V(e.dice)}, then empty`:"No dice yet"]];return l`<div class="pairs">
    ${n.map(([a,s,r])=>l`<button type="button" class="action action-${a}"
        disabled=${e.paused||a==="clear"&&!e.dice} onClick=${()=>t(a)}>
        <b>${s}</b> <span>${r}</span>
      </button>`)}
  </div>`}function mo({view:e,send:t}){return l`<section class="actions" aria-label="Actions">
    ${e.awaiting?l`<${ds} key=${e.news.beat} awaiting=${e.awaiting} send=${t} />`:l`<${fr} view=${e} send=${t} />`}
    <${vt} view=${e} send=${t}>
      <${f} class=${e.paused?"primary":""} disabled=${!!e.awaiting}
        onClick=${()=>t(e.paused?"resume":"pause")}>${e.paused?"Resume":"Pause"}<//>
    <//>
  </section>`}var hr="The box did not answer. Check your campaigns before you try again.";async function $s(e,t){let o=await fetch(e,t).catch(()=>Promise.reject(new Error(hr)));if(o.ok)return o;let n=await o.json().catch(()=>null);throw new Error(n?.error?.message??`The box answered ${o.status}.`)}async function _r(e){let t=await $s(`/api/gm/campaign${e?"?incomplete=true":""}`),o=decodeURIComponent(t.headers.get("Content-Disposition").split("UTF-8''").pop()),n=URL.createObjectURL(await t.blob());return Object.assign(document.createElement("a"),{href:n,download:o}).click(),setTimeout(()=>URL.revokeObjectURL(n),6e4),{message:`Downloaded ${o}.`}}async function br(e){if(e.size>so)throw new Error(`A campaign file is at most ${so/1e6} MB. Choose a backup.`);let t=await $s("/api/gm/campaigns",{method:"POST",body:e}),{name:o,tables_moved:n}=await t.json(),a=Object.keys(n).length?" Where its tables differ from yours, both are kept.":"";return{message:`Imported \u201C${o}\u201D.${a}`,name:o}}function po({view:e,send:t}){let[{busy:o,message:n,error:a,name:s},r]=b({}),i=C();async function c(p,d){o||(r({busy:!0,message:p}),r(await d().catch(m=>({error:m.message}))))}async function u({target:p}){let[d]=p.files;d&&await c("Checking and importing\u2026",()=>br(d)),p.value=""}return l`<${w} title="Backup">
    <p class="muted">One file holds this campaign with its undo history, log and tables. An import never replaces anything.</p>
    ${!e.saved&&l`<p class="error">The box is not saving, so a backup will miss the latest commands.</p>`}
    <div class="row even">
      <${f} aria-disabled=${!!o} onClick=${()=>c("Packing\u2026",()=>_r(!e.saved))}>Download backup<//>
      <${f} aria-disabled=${!!o} onClick=${()=>o||i.current.click()}>Import a campaign<//>
    </div>
    <input ref=${i} type="file" hidden aria-label="Campaign file" onChange=${u} />
    <p role="status" class=${a?"error":n?"":"spoken"}>${a??n}</p>
    ${s!==e.campaign&&e.campaigns.includes(s)&&l`<${f} class="primary" onClick=${()=>t("open_campaign",{name:s})}>Open it<//>`}
  <//>`}function x(e,t){let o=gt[e]?.[t];if(!o)throw new Error(`${e}.${t} has no limits. Check the name, and run scripts/bundle.`);return o}var gr=[["table","The table"],["gm","Only the GM"]];function fs({label:e,setting:t,view:o,send:n}){let{values:a,bind:s,forget:r}=I({level:o.device[t]});async function i(c){await n("set_device",{[t]:Number(c.target.value)}),r()}return l`<${y} label="${e}: ${a.level}%">
    <input type="range" ...${x("set_device",t)} step="5" ...${s("level")} onChange=${i} />
  <//>`}function $o({view:e,send:t}){return l`<${w} title="The box">
    <${fs} label="Brightness" setting="brightness" view=${e} send=${t} />
    <${fs} label="Volume" setting="volume" view=${e} send=${t} />
    <${H} label="Calm lights" hint="No flicker or flashes" on=${e.device.calm}
      onChange=${o=>t("set_device",{calm:o})} />
    <${J} label="Who can see its screen" options=${gr} value=${e.device.screen_faces}
      onChoose=${o=>t("set_device",{screen_faces:o})} />
  <//>`}var ke=(e,t)=>Object.fromEntries(t.map((o,n)=>[`${e} ${n+1}`,o])),hs=(e,t)=>Object.keys(t).filter(o=>o.startsWith(`${e} `)),Se=(e,t)=>hs(e,t).map(o=>t[o].trim()),St=({kind:e,form:t})=>l`<div class="pairs">
  ${hs(e,t.values).map(o=>l`<${y} label=${o}><input required maxlength=${O} ...${t.bind(o)} /><//>`)}
</div>`;function fo({view:e,send:t}){let{calendar:o,today:n}=e,a=I({day:n.day,month:n.month,year:n.year}),s=I({...ke("Day",o.day_names),...ke("Month",o.month_names),...ke("Season",o.season_names)}),r=async(p,d)=>await t("set_calendar",d)&&p.forget(),i=()=>r(a,Object.fromEntries(Object.entries(a.values).map(([p,d])=>[p,Number(d)]))),c=()=>r(s,{day_names:Se("Day",s.values),month_names:Se("Month",s.values),season_names:Se("Season",s.values)}),u=p=>l`<input type="number" inputmode="numeric" required ...${x("set_calendar",p)} ...${a.bind(p)} />`;return l`<${w} title="Calendar">
    <div><p class="today">${n.words}</p><p class="muted">${n.season} of year ${n.year}</p></div>
    <${H} label="Show the date to players" on=${o.shown}
      onChange=${p=>t("set_calendar",{shown:p})} />
    <${E} onSubmit=${i}>
      <div class="date">
        <${y} label="Day">${u("day")}<//>
        <${y} label="Month">
          <select ...${a.bind("month")}>
            ${o.month_names.map((p,d)=>l`<option value=${d+1}>${p}</option>`)}
          </select>
        <//>
        <${y} label="Year">${u("year")}<//>
      </div>
      <${f} type="submit" class=${a.edited?"primary":""} disabled=${!a.edited}>Set the date<//>
    <//>
    <details>
      <summary>Rename days, months and seasons</summary>
      <${E} onSubmit=${c}>
        ${["Day","Month","Season"].map(p=>l`<${St} kind=${p} form=${s} />`)}
        <${f} type="submit" class="primary" disabled=${!s.edited}>Save the calendar's names<//>
      <//>
    </details>
  <//>`}function ho({view:e,send:t}){let o=I({name:e.campaign}),n=I({name:""}),a=e.campaigns.filter(r=>r!==e.campaign),s=(r,i)=>async()=>await t(r,{name:i.values.name.trim()})&&i.forget();return l`<${w} title="Campaigns">
    <${E} class="row fields" onSubmit=${s("rename_campaign",o)}>
      <${y} label="This campaign"><input required maxlength=${O} ...${o.bind("name")} /><//>
      <${f} type="submit" disabled=${o.values.name.trim()===e.campaign}>Rename<//>
    <//>
    ${a.length>0&&l`<ul class="rows">
      ${a.map(r=>l`<li key=${r} class="row">
          <b class="grow">${r}</b>
          <${f} aria-label="Open ${r}"
            onClick=${async()=>await t("open_campaign",{name:r})&&o.forget()}>Open<//>
          <${F} label="Delete" class="danger" aria-label="Delete ${r}" yes="Delete for good"
            question="Delete “${r}” and its log? Undo cannot bring it back."
            onConfirm=${()=>t("delete_campaign",{name:r})} />
        </li>`)}
    </ul>`}
    <${E} class="row fields" onSubmit=${s("new_campaign",n)}>
      <${y} label="New campaign"><input required maxlength=${O} ...${n.bind("name")} /><//>
      <${f} type="submit">Begin<//>
    <//>
  <//>`}var Ct=e=>e.characters.filter(({side:t})=>t==="party"),K=(e,t)=>e.characters.find(({character:o})=>o===t)?.name??"The party";function ce(e,t,o){let a=[...(e.toLowerCase().match(/[\p{L}\p{N}]+/gu)??[o]).join("-")].slice(0,50).join(""),s=a;for(let r=2;t.some(i=>i[o]===s);r+=1)s=`${a}-${r}`;return s}var Et=e=>Array.from({length:e},(t,o)=>o+1),B=({title:e,children:t})=>l`<details class="fold"><summary>${e}</summary><div class="stack">${t}</div></details>`,U=({of:e,label:t,...o})=>l`<${f} aria-label="${e}: ${t}" ...${o}>${t}<//>`,W=(e,t,o="",n={})=>({name:e,label:t,value:o,wide:!0,required:!0,maxlength:O,...n}),M=(e,t,o,{min:n,max:a},s={})=>({name:e,label:t,value:o,min:n,max:a,type:"number",inputmode:"numeric",required:!0,...s}),Q=(e,t,o,n=o[0][0])=>({name:e,label:t,options:o,value:n}),Z=(e,t,o=!1)=>({name:e,label:t,value:o,type:"checkbox"}),_o=(e,t,o)=>({name:e,label:t,value:o.join(`
`),rows:o.length+1});function vr({type:e,rows:t},o){return t?o.split(`
`).map(n=>n.trim()).filter(Boolean):e==="checkbox"?o:e==="number"&&o!==""?Number(o):o.trim()||void 0}function yr({field:{name:e,label:t,options:o,wide:n,...a},form:s}){let r=s.bind(e);return a.type==="checkbox"?l`<label class="tick"><input type="checkbox" checked=${r.value}
      onChange=${({target:i})=>r.onInput({target:{value:i.checked}})} />${t}</label>`:l`<${y} label=${t} class=${n||a.rows?"wide":""}>
    ${o?l`<select ...${r}>${o.map(([i,c])=>l`<option value=${i}>${c}</option>`)}</select>`:l`<${a.rows?"textarea":"input"} ...${a} ...${r} />`}
  <//>`}function R({fields:e,submit:t,onSave:o,children:n}){let a=e.filter(Boolean),s=I(Object.fromEntries(a.map(c=>[c.name,c.value]))),r=c=>Object.fromEntries(c.map(u=>[u.name,vr(u,s.values[u.name])]));return l`<${E} class="entry" aria-label=${t} onSubmit=${async()=>await o(r(a),r(a.filter(c=>c.name in s.edits)))&&s.forget()}>
    ${a.map(c=>l`<${yr} key=${c.name} field=${c} form=${s} />`)}
    <div class="row even wide"><button class="button">${t}</button>${n}</div>
  <//>`}function Tt({news:e},t){let[o,n]=b(null);return S(()=>{let a=e.items.find(s=>s.kind===t&&s.roll);a?n(a):e.items.some(s=>["undo","campaign"].includes(s.kind))&&n(null)},[e.beat]),[o,n]}var Ot=({latest:e})=>l`<div class="latest-roll" role="status">
    ${e&&l`<${xe} roll=${e.roll} /><b>${e.text}</b>`}
  </div>`;var _s=e=>N(e.message),bs=e=>ie(`/api/gm/seats/${e}`).catch(_s);function wr({who:e,seats:t,pools:o,send:n}){let{character:a,name:s}=e,r=c=>n("edit_character",{character:a,...c}),i=e.side==="gm"?e.shown?"yours":"yours, hidden":t.length?"seated":"no phone";return l`<${B} title=${l`<b>${s}</b> <small>${i}</small>`}>
    ${t.map(({id:c})=>l`<${U} key=${c} of=${s} label="Free the seat" onClick=${()=>bs(c)} />`)}
    ${e.side==="gm"&&l`<${H} label="Show ${s} to players" on=${e.shown} onChange=${c=>r({shown:c})} />`}
    <${R} submit="Save ${s}" onSave=${(c,u)=>r(u)}
      fields=${[W("name","Name",s,{wide:!o}),o&&M("points","Total",e.points,x("edit_character","points"))]}>
      <${F} label="Remove" aria-label="Remove ${s}" class="danger" question="Remove ${s}?"
        onConfirm=${()=>n("remove_character",{character:a})} />
    <//>
  <//>`}function bo({view:e,send:t}){let{on:o,limits:n}=e.ready_pools,a=s=>t("add_character",{character:ce(s.name,e.characters,"character"),...s});return l`<${w} title="Characters" class="economy ${e.claims.length?"claimed":""}">
    ${e.claims.map(({id:s,character:r,code:i})=>l`<div key=${s} class="stack waiting" role="group" aria-label="Claim ${i}">
        <p>A phone that shows <b>${i}</b> asks to play <b>${K(e,r)}</b>.</p>
        <div class="row even">
          <${U} of=${K(e,r)} label="Approve" class="primary" onClick=${()=>z("/api/gm/seats",{id:s}).catch(_s)} />
          <${U} of=${K(e,r)} label="Turn down" onClick=${()=>bs(s)} />
        </div>
      </div>`)}
    <div>
      ${e.characters.map(s=>l`<${wr} key=${s.character} who=${s} pools=${o} send=${t}
          seats=${e.seats.filter(r=>r.character===s.character)} />`)}
      <${B} key="new character" title="New character">
        <${R} submit="Add the character" onSave=${a} fields=${[W("name","Character's name"),o&&Q("side","Side",[["party","The party"],["gm","Yours, hidden"]]),o&&M("points","Points","",x("add_character","points"),{required:!1,placeholder:n.per_adventure})]} />
      <//>
    </div>
  <//>`}function xr({roll:e}){return e?l`<dd>
    <${xe} roll=${e} />
    <p class=${e.complication?"error":"muted"}>${e.complication?"A Complication":"Nothing happens"}</p>
  </dd>`:l`<dd class="muted">None yet</dd>`}function go({view:e}){return l`<section class="card glance" aria-label="The clock">
    <${ps} view=${e} />
    <dl>
      <div><dt>${e.dice?`With ${V(e.dice)}`:"If rolled now"}</dt>
        <dd><b class="odds">${e.odds.toFixed(1)}%</b> <span class="muted">risk</span></dd></div>
      <div><dt>Last roll${e.last_roll?.secret&&", secret"}</dt><${xr} roll=${e.last_roll} /></div>
    </dl>
  </section>`}function gs(){let e=C();return S(()=>(e.current.focus(),e.current.select()),[]),e}function kr({name:e,onSave:t,onClose:o}){let[n,a]=b(e);return l`<${E} class="device-form" onSubmit=${async()=>await t(n)&&o()}>
    <${y} label="New name">
      <input ref=${gs()} value=${n} required maxlength=${O}
        onInput=${s=>a(s.target.value)} />
    <//>
    <button class="button primary">Save</button>
    <${f} onClick=${o}>Cancel<//>
  <//>`}function Sr({device:e,change:t}){let[o,n]=b(!1),a=C(),s=`/api/devices/${e.id}`,r=e.this?"This device":e.kind==="token"?"Token":"Browser",i=e.this?"Revoke this device? The console closes until you pair it again.":`Revoke \u201C${e.name}\u201D? It stops working at once.`,c=()=>(a.current.querySelector("button").focus(),n(!1));return l`<li ref=${a}>
    <span class="device-name">${e.name}<small class=${e.this?"own":"muted"}>${r}</small></span>
    <${f} aria-label="Rename ${e.name}" onClick=${()=>n(!0)}>Rename<//>
    <${F} label="Revoke" aria-label="Revoke ${e.name}" question=${i}
      onConfirm=${()=>t(ie(s))} />
    ${o&&l`<${kr} name=${e.name} onClose=${c} onSave=${u=>t($t(s,{name:u}))} />`}
  </li>`}function Cr({token:e,onClose:t}){let o=gs();function n(){o.current.select(),N(document.execCommand("copy")?"Copied":"Copy the selected text by hand.")}return l`<div class="stack">
    <${y} label="Your new token" hint="Copy it now: it is shown only once. Send it as Authorization: Bearer TOKEN.">
      <input ref=${o} class="device-token" readonly value=${e} />
    <//>
    <div class="row even">
      <${f} class="primary" onClick=${n}>Copy<//>
      <${f} onClick=${t}>Done<//>
    </div>
  </div>`}function vo(){let[e,t]=b([]),[o,n]=b(""),[a,s]=b(""),[r,i]=b(null),c=p=>p.then(d=>(t(d.devices),n(""),d),d=>(n(d.message),null));S(()=>{let p=()=>document.hidden||c(X("/api/devices")),d=new AbortController;for(let m of["online","focus","visibilitychange","hashchange"])addEventListener(m,p,{signal:d.signal});return p(),()=>d.abort()},[]);async function u(){let p=await c(z("/api/devices",{name:a}));p&&(i(p.token),s(""))}return l`<${w} title="Devices">
    <ul class="devices">
      ${e.map(p=>l`<${Sr} key=${p.id} device=${p} change=${c} />`)}
    </ul>
    ${o&&l`<p class="error" role="alert">${o}</p>`}
    ${r?l`<${Cr} token=${r} onClose=${()=>i(null)} />`:l`<${E} class="device-form" onSubmit=${u}>
          <${y} label="Token for a script">
            <input value=${a} required maxlength=${O} placeholder="Stream Deck"
              onInput=${p=>s(p.target.value)} />
          <//>
          <button class="button">Make token</button>
        <//>`}
  <//>`}var vs=x("add_effect","amount");function Er(e){let t=Object.keys(se).filter(n=>e/se[n]<=vs.max),o=t.findLast(n=>e%se[n]===0)??t[0];return{amount:Math.ceil(e/se[o]),unit:o}}var ys=({bind:e,label:t,focus:o,children:n})=>l`
  <${y} label=${t}>
    <input ref=${o} required maxlength=${O} placeholder="Torch" ...${e("name")} />
  <//>
  <div class="row fields">
    <${y} label="Lasts"><input type="number" inputmode="numeric" required ...${vs} ...${e("amount")} /><//>
    <${y} label="Unit">
      <select ...${e("unit")}>${Object.keys(se).map(a=>l`<option>${a}</option>`)}</select>
    <//>
    ${n}
  </div>`,ws=({amount:e,unit:t})=>({amount:Number(e),unit:t}),xs=(e,t)=>e("add_effect",{effect:fe().slice(0,8),name:t.name.trim(),...ws(t)});function Tr({item:e,gone:t,close:o,send:n}){let{values:a,edits:s,bind:r}=I({name:e.name,...Er(e.hours_left)}),i="amount"in s||"unit"in s?ws(a):{},c=()=>n("edit_effect",{effect:e.effect,name:a.name.trim(),...i});return l`<${E} aria-label="Edit ${e.name}"
    onSubmit=${async()=>await(t?xs(n,a):c())&&o()}>
    <${ys} bind=${r} label="Name" focus=${pt()} />
    ${t&&l`<p class="error">It has ended. Saving starts it again.</p>`}
    <div class="row even">
      <${f} onClick=${o}>Cancel<//><${f} type="submit" class="primary">Save<//>
    </div>
  <//>`}function Or({item:e,edit:t,view:o,send:n}){let a=j(e.hours_left,"hour"),s=o.mode==="time"?`${e.words} left`:`${a} left, shown as \u201C${e.words}\u201D`;return l`<div class="row">
    <p class="grow"><b>${e.name}</b><small>${s}</small></p>
    <${f} aria-label="Edit ${e.name}" onClick=${t}>Edit<//>
    <${f} aria-label="End ${e.name}" onClick=${()=>n("end_effect",{effect:e.effect})}>End<//>
  </div>`}function yo({view:e,send:t}){let o=$e(e.effects,r=>r.effect),{values:n,bind:a,forget:s}=I({name:"",amount:1,unit:"hours"});return l`<${w} title="Effects">
    ${o.length===0?l`<p class="muted">Torches, spells and curses run down as the pool clears. Players see them too.</p>`:l`<ul class="rows">
          ${o.map(r=>l`<li key=${r.key}><${r.editing?Tr:Or} ...${r} view=${e} send=${t} /></li>`)}
        </ul>`}
    ${e.mode==="pool"&&l`<p class="muted">The Tension Pool keeps no time, so effects stand still.</p>`}
    <${E} onSubmit=${async()=>await xs(t,n)&&s()}>
      <${ys} bind=${a} label="New effect"><${f} type="submit" class="primary">Start<//><//>
    <//>
  <//>`}var Mr=150;function Ar(e){let t=[];for(let{moment:o,lines:n}of e.flatMap(a=>[...a.moments].reverse()))t.at(-1)?.moment!==o&&t.push({moment:o,lines:[]}),t.at(-1).lines.push(...[...n].reverse());return t}function Nr(e,t){let[o,n]=b({pages:null,error:""});return S(()=>{let a=!0;async function s(){let c=[await X("/api/gm/log")];for(;a&&c.length<t&&c.at(-1).before!==null;)c.push(await X(`/api/gm/log?before=${c.at(-1).before}`));a&&n({pages:c,error:""})}let r=({message:c})=>a&&n(u=>({...u,error:c})),i=setTimeout(()=>s().catch(r),o.pages?Mr:0);return()=>{a=!1,clearTimeout(i)}},[e,t]),o}var Rr=({text:e,players:t})=>l`<li class=${t===e?"":"log-secret"}>
    ${e}
    ${t!==e&&l`<small>${t?`Players saw: ${t}`:"Only you know"}</small>`}
  </li>`,ks=({whose:e,path:t,query:o=""})=>l`<div class="row">
    <span class="grow">${e}</span>
    <a class="button" download href="${t}.md${o}" aria-label="${e} as Markdown">Markdown</a>
    <a class="button" download href="${t}.csv${o}" aria-label="${e} as CSV">CSV</a>
  </div>`;function wo({view:e}){let[t,o]=b(1),{pages:n,error:a}=Nr(e,t),s=C(),r=Ar(n??[]),i=n&&n.at(-1).before!==null;function c(){s.current.focus({preventScroll:!0}),o(t+1)}return l`<${w} title="Log" aside=${l`<small>Newest first</small>`}>
    <details class="log-exports">
      <summary>Download</summary>
      <div class="stack">
        <${ks} whose="GM's log" path="/api/gm/log" query=${e.saved?"":"?incomplete=true"} />
        ${e.saved&&l`<${ks} whose="Players' log" path="/api/log" />`}
        <small>The players' log holds only what the table was told.</small>
      </div>
    </details>
    ${!e.saved&&l`<p class="error">The box is not saving, so the log and its downloads miss the latest commands.</p>`}
    ${a&&l`<p class="error" role="alert">${a}</p>`}
    ${n&&!r.length&&l`<p class="muted">Nothing has happened yet.</p>`}
    ${r.map(({moment:u,lines:p})=>l`<div class="log-moment">
        <h3>${u}</h3>
        <ul>${p.map(Rr)}</ul>
      </div>`)}
    <div class="stack" ref=${s} tabindex="-1">
      ${i&&l`<${f} onClick=${c}>Show earlier<//>`}
      ${!i&&r.length>0&&l`<small>The campaign begins here.</small>`}
    </div>
  <//>`}var Pr=Object.entries(je),Lr=Array.from({length:ye},(e,t)=>[t,String(t)]),Ir=e=>He[e].map(t=>[t,ut(t)]);function xo({view:e,send:t}){let[o,n]=b(null);function a(s){s!==e.scale&&(e.mode==="time"&&e.dice?n(s):t("set_scale",{scale:s,may_roll:!1}))}return l`<${w} title="Mode and scale">
    <${J} label="Mode" options=${Pr} value=${e.mode}
      onChoose=${s=>s!==e.mode&&t("set_mode",{mode:s})} />
    ${e.scale&&l`<${J} label="Scale" options=${Ir(e.mode)} value=${e.scale} onChoose=${a} />`}
    ${e.mode!=="overflow"&&l`<${J} label="Set the dice, with no roll" options=${Lr} value=${e.dice}
      onChoose=${s=>s!==e.dice&&t("set_dice",{count:s})} />`}
    ${o&&l`<${eo} question="Changing to ${o} rolls the pool and empties it." yes="Roll and change"
      onYes=${()=>t("set_scale",{scale:o})} onClose=${()=>n(null)} />`}
  <//>`}var Ge=-24,Ve=34,Mt=21,ko=`M-60 ${Ge}C-60 16-42 ${Ve}-20 ${Ve}H20C42 ${Ve} 60 16 60 ${Ge}`,Fr=`M-27 0C-27 14-18 ${Mt}-9 ${Mt}H9C18 ${Mt} 27 14 27 0`,Br=`M-70 0${"q7-1.6 14 0t14 0".repeat(5)}V70H-70Z`,Dr=[[0,16.5],[-8,16],[8,16],[-4,11],[4.5,11],[-13,11],[13,11],[0,5.5],[-9,5.5],[9,5.5],[-18,5.5],[18,5.5]],Ur={water:0,boat:0,boat_stones:0,tests:0};function Ss({name:e,share:t,side:o}){let n=`M${o*11} 84.3A85 85 0 0 ${o<0?1:0} ${o*11} -84.3`;return l`<g class="gauge ${e}">
    <path class="gauge-track" d=${n} />
    <path class="gauge-level" d=${n} pathLength="100" style=${{strokeDasharray:`${t*100} 200`,opacity:t?1:0}} />
  </g>`}var Cs=({name:e,words:t,value:o,x:n})=>l`<g class=${e}>
  <text class="bowls-value" x=${n} y="53">${o}</text>
  <text class="bowls-name" x=${n} y="62">${t}</text>
</g>`;function Es({game:e}){let{water:t,boat:o,boat_stones:n,sank:a,overflowed:s,variant:r}=e??Ur,i=ge(),c=4+(Ge-4)*t,u=a?Ve-Mt-3:c-15*(1-o),p=r&&!a?Math.max(...e.players.map(m=>m.sunk?0:m.afloat)):n,d=e?.ended?"The End":e?.last_round?"Last round":"Overflow";return l`<svg class="clock-dial bowls-dial" viewBox="-100 -100 200 200" role="img" aria-label=${ct(e)}>
    <clipPath id=${i}><path d="${ko}Z" /></clipPath>
    <circle class="clock-plate" r="97" />
    <circle class="bowls-face" r="76" />
    <${Ss} name="of-water" share=${t} side=${-1} />
    <${Ss} name="of-boat" share=${o} side=${1} />
    <text class="bowls-title ${e?.last_round?"dire":""}" y="-46">${d}</text>
    <path class="bowls-glass" d=${ko} />
    <g clip-path="url(#${i})">
      <path class="bowls-water bowls-moving" d=${Br} style=${{transform:`translateY(${c}px)`}} />
    </g>
    <g class="bowls-moving" style=${{transform:`translateY(${u}px) rotate(${a?-9:0}deg)`}}>
      <path class="bowls-boat ${a?"swamped":""}" d=${Fr} />
      ${Dr.slice(0,p).map(([m,$],h)=>l`<ellipse class="bowls-stone tone-${h%3}" cx=${m} cy=${$} rx="4.2" ry="3" />`)}
    </g>
    <path class="bowls-vessel" d="${ko}h3M-60 ${Ge}h-3M-19 ${Ve+2.5}h38" />
    ${s&&[1,-1].map(m=>l`
      <path class="bowls-spill" transform="scale(${m} 1)" d="M54 ${Ge-2}h8q5 0 5 7v12m0 6v3m-1 7v1" />
    `)}
    <${Cs} name="of-water" x=${-22} words=${e?.brimming&&!s?"Brimming":"Water"} value=${s?"Over":Fe(t)} />
    <${Cs} name="of-boat" x=${22} words="Boat" value=${a?"Sunk":Fe(o)} />
  </svg>`}var Ts=({player:e})=>l`<span class="holdings">
  <span class="pebbles">${ne(e.stones,"stone")}</span>
  ${e.broken&&l` <b>Broken</b>`}
  ${e.glass_empty&&l` <b>Glass empty</b>`}
  ${e.bet!==null&&l` <span>${Mn(e)}</span>`}
</span>`;function Os({game:e}){let{outcome:t}=e.last,o=On(e);return l`<div class="result">
    <p>${De(e,e.last)}: <b class=${Be(t)?"passed":"error"}>${qe[t]}</b></p>
    ${o&&l`<p class="muted">${o}</p>`}
  </div>`}var Ms=({game:e})=>l`<div class="ending">
  <p class="ending-words">${Qn[e.ending]}</p>
  <p>${Ue(e)} ${ne(e.tests,"Test")} in all.</p>
</div>`;function Wr({game:e}){return e?e.ended?l`<${Ms} game=${e} />`:l`
    ${e.last_round&&l`<p class="nudge"><b>The last round.</b> ${Ue(e)}</p>`}
    ${e.last?l`<${Os} game=${e} />`:l`<p class="muted">Tap what a player declares.</p>`}
    <small>${ne(e.tests,"Test")} · ${ne(e.boat_stones,"stone")} ${e.variant?"played":"in the Boat"}</small>`:l`<p class="muted">Float the Boat, hand out the stones and glasses, and name the players.</p>`}function So({view:e,send:t}){let{trouble:o,tray_wet:n}=e.sensed;return l`<section class="card glance bowls-glance" aria-label="The bowls">
      <${Es} game=${e.overflow} />
      <div class="stack"><${Wr} game=${e.overflow} /></div>
    </section>
    ${n&&l`<p class="nudge" role="status">The tray is wet. Keep the water from the electronics.</p>`}
    ${o&&l`<p class="nudge" role="status">${o}</p>`}
    <div class="steps-bar"><${vt} view=${e} send=${t} /></div>`}var As={resolve:"Resolve",stamina:"Stamina",resist:"Resist",reclaim:"Try for a stone"},Ce={resolve:"stone",stamina:"pour",resist:"stone",reclaim:"removed"},jr={stone:"a stone",pour:"a pour",removed:"something taken out",overflow:"an overflow"},Ns=e=>e==="resolve"||e==="stamina",Rs=({kind:e,grams:t})=>`The sensor felt ${jr[e]}${e==="overflow"?"":`, ${t.toFixed(1)} g`}.`;function Co(e,{player:t,broken:o,sunk:n,stones:a,afloat:s},r){return r==="resolve"?!o&&!n:r==="resist"?e.resistible!==null&&e.resistible!==t&&a>0&&!n:r==="reclaim"?e.reclaimer===t&&(e.variant?s:e.boat_stones)>0:!0}var Ps=(e,t,o)=>e.glass_empty&&Ns(t)&&Be(o),Ls=(e,t,{outcome:o})=>Ps(e,t,o)?"exhausted":o;function Is(e,{player:t},o,n,a){let s=a?.kind==="overflow"?Ce[a.using]:a?.kind,r={player:t,outcome:n,grams:s===Ce[o]?a.grams:null};return Ns(o)?e("overflow_test",{...r,using:o}):e(o==="resist"?"resist":"reclaim_stone",r)}function Hr({game:e,sensed:{suggestion:t,moving:o,link:n},send:a}){let{move:s}=e.declared,r=it(e,e.declared.player),i=Zn[s].filter(m=>!Ps(r,s,m)),u=t&&[Ce[s],"overflow"].includes(t.kind)?Ls(r,s,t):null,p=n==="connected"?"The sensor is waiting.":"How did it go?",d=C();return S(()=>d.current.closest("section").scrollIntoView({block:"nearest"}),[]),l`<${w} class="throw" title=${De(e,e.declared)}
    aside=${l`<${f} onClick=${()=>a("withdraw_declaration")}>Call off<//>`}>
    <p ref=${d} class=${t?"":"muted"} role="status">
      ${o?"Weighing\u2026":t?Rs(t):p}
    </p>
    <div class="pairs outcomes">
      ${i.map(m=>l`<${f} class=${m===u?"primary":Be(m)?"passed":""}
        onClick=${()=>Is(a,r,s,m,t)}>
        ${m===u&&"Confirm: "}${qe[m]}
      <//>`)}
    </div>
  <//>`}function qr({game:e,suggestion:t,send:o}){let n=Ce[t.using]??t.kind,a=Object.keys(Ce).filter(s=>Ce[s]===n).flatMap(s=>e.players.filter(r=>Co(e,r,s)).map(r=>({player:r,move:s})));return l`<${w} class="throw" title="${qe[t.outcome]}?">
    <p role="status">${Rs(t)} ${a.length?"Whose was it?":"Declare a move to rule on it."}</p>
    <div class="pairs outcomes">
      ${a.map(({player:s,move:r})=>l`<${f} class="primary"
        onClick=${()=>Is(o,s,r,Ls(s,r,t),t)}>
        ${De(e,{player:s.player,move:r})}
      <//>`)}
    </div>
  <//>`}function Gr({game:e,player:t,send:o}){let{name:n}=t,a=(s,r)=>l`<${f} class=${r} aria-label="${n}: ${As[s]}"
    disabled=${!Co(e,t,s)} onClick=${()=>o("declare",{player:t.player,move:s})}>${As[s]}<//>`;return l`<li class="entrant">
    <p><b>${n}</b> <${Ts} player=${t} /></p>
    <div class="row even">
      ${a("resolve","of-boat")}${a("stamina","of-water")}
      ${["resist","reclaim"].map(s=>Co(e,t,s)&&a(s,"primary"))}
    </div>
  </li>`}function Vr({game:e,send:t}){let o=e.players.filter(n=>!n.glass_empty);return l`<${w} class="pending" title="Players">
    <ul class="rows">${e.players.map(n=>l`<${Gr} key=${n.player} game=${e} player=${n} send=${t} />`)}</ul>
    ${o.length>0&&l`<details>
      <summary>A glass is empty</summary>
      <div class="pairs outcomes">
        ${o.map(({player:n,name:a})=>l`<${f} key=${n} onClick=${()=>t("empty_glass",{player:n})}>${a}'s glass<//>`)}
      </div>
    </details>`}
    <${F} class=${e.last_round?"primary":""} label="End the game" yes="End it" onConfirm=${()=>t("end_overflow")}
      question=${e.last_round?"End the game? This fixes its ending.":"The Boat floats and the water holds. End the game even so?"} />
  <//>`}function Eo({view:{overflow:e,sensed:t,news:o},send:n}){let a=C(null);async function s(r,i){a.current!==o.beat&&(a.current=o.beat,await n(r,i),a.current=null)}return e.declared?l`<${Hr} game=${e} sensed=${t} send=${s} />`:l`${t.suggestion&&l`<${qr} game=${e} suggestion=${t.suggestion} send=${s} />`}
    <${Vr} game=${e} send=${n} />`}function At(e){try{return JSON.parse(localStorage.getItem(`tensionclock.${e}`))}catch{return null}}function To(e,t){try{return localStorage.setItem(`tensionclock.${e}`,JSON.stringify(t)),!0}catch{return!1}}var zr=x("start_overflow","players").max,ze=(e="",t=6,o=null)=>({name:e,stones:t,bet:o??4});function Fs(){let e=At("bowls")??{},t=n=>typeof e[n]=="number"&&e[n]>0&&e[n]<=x("Bowls",n).max,o=Object.keys(gt.Bowls).filter(t);return o.length?Object.fromEntries(o.map(n=>[n,e[n]])):null}function Oo({view:{overflow:e},send:t}){let[o,n]=b(e?e.players.map(({name:u,bet:p})=>ze(u,6,p)):[ze(),ze(),ze()]),[a,s]=b(e?.variant??!1),r=(u,p)=>({value:o[u][p],onInput:({target:{value:d}})=>n(m=>m.map(($,h)=>h===u?{...$,[p]:d}:$))});function i(){let u=o.map(({name:p,stones:d,bet:m},$)=>({player:`p${$+1}`,name:p.trim()||`Player ${$+1}`,stones:Number(d),bet:a?Number(m):null}));return t("start_overflow",{players:u,bowls:Fs()})}let c=(u,p,d)=>l`<${y} class="figure" label=${d}>
    <input type="number" inputmode="numeric" required ...${x("Entrant",p)}
      aria-label="${d} of player ${u+1}" ...${r(u,p)} />
  <//>`;return l`<${w} title=${e?"Play again":"Start a game"}>
    <${E} onSubmit=${i}>
      ${o.map((u,p)=>l`<div class="row fields">
        <${y} label="Player ${p+1}"><input maxlength=${O} placeholder="Name" autocomplete="off" ...${r(p,"name")} /><//>
        ${c(p,"stones","Stones")}${a&&c(p,"bet","Bet")}
        <${f} aria-label="Remove player ${p+1}" disabled=${o.length===1}
          onClick=${()=>n(o.filter((d,m)=>m!==p))}>×<//>
      </div>`)}
      <${H} label="A bowl and a bet each" hint="Each bets how many stones their own Boat will take."
        on=${a} onChange=${s} />
      <div class="row even">
        <${f} disabled=${o.length===zr} onClick=${()=>n([...o,ze("",o.at(-1).stones)])}>Add a player<//>
        <${f} type="submit" class="primary">Start<//>
      </div>
      <small>${Fs()?"The gauges will follow your plan in":"For truer gauges, plan your"} <a href="#bowls">Bowls</a>.</small>
    <//>
  <//>`}var Kr=5,Yr=12,Jr=()=>l`<svg class="counter-chip" viewBox="-20 -20 40 40" aria-hidden="true">
  <circle class="counter-clay" r="19" />
  <circle class="counter-spots" r="16" pathLength="60" />
  <circle class="counter-inlay" r="10.5" />
  <path class="counter-mark" d="M0-6.5 1.9-1.9 6.5 0 1.9 1.9 0 6.5-1.9 1.9-6.5 0-1.9-1.9Z" />
</svg>`;function Ee({count:e,kind:t="total",label:o}){let n=e>Kr;return l`<span class="counter-chips of-${t} ${n?"piled":""}" role="img" aria-label=${o?`${o}: ${e}`:e}>
    ${e?Array.from({length:n?3:e},Jr):l`<span class="counter-none" />`}
    <b>${e}</b>
  </span>`}function Bs({marked:e,size:t,label:o}){let n=t??e,a=t==null?`${e} marked`:`${e} of ${t}`;return l`<span class="counter-boxes ${n>Yr?"many":""} ${e===t?"full":""}"
    role="img" aria-label=${o?`${o}: ${a}`:a}>
    ${Array.from({length:n},(s,r)=>l`<i class="counter-box ${r<e?"marked":""}" />`)}
    <b>${t==null?`${e} of ?`:a}</b>
  </span>`}var Xr={party:"The party's plot",antagonist:"An antagonist's bar"},Ds="Hide its size from players";function Zr({it:e,tension:t,send:o}){let{bar:n,name:a}=e,[s,r]=b(1),i=[Xr[e.side],e.full?"complete":e.size_hidden&&"size hidden"];return l`<li class="stack" aria-label=${a}>
    <h3>${a}<small>${i.filter(Boolean).join(" \xB7 ")}</small></h3>
    <${Bs} marked=${e.marked} size=${e.size} label=${a} />
    ${!e.full&&l`<div class="row even">
      <${U} of=${a} label="Mark" onClick=${()=>o("mark_bar",{bar:n,boxes:1})} />
      <${U} of=${a} label="Fortune" onClick=${()=>o("roll_fortune",{bar:n,dice:s})} />
      ${e.side==="party"&&l`<${U} of=${a} label="Push for 1" class="spend" disabled=${!t}
        onClick=${()=>o("push_plot",{bar:n,dice:s})} />`}
    </div>`}
    <${B} title="More for ${a}${s===1?"":` (rolls ${s} dice)`}">
      <${y} label="Fortune dice">
        <select value=${s} onInput=${({target:c})=>r(Number(c.value))}>
          ${[0,...Et(x("roll_fortune","dice").max)].map(c=>l`<option value=${c}>${c}</option>`)}
        </select>
      <//>
      <${R} submit="Save the bar" onSave=${(c,u)=>o("edit_bar",{bar:n,...u})} fields=${[W("name","Name",a),M("marked","Marked",e.marked,x("edit_bar","marked")),M("size","Boxes",e.size,x("edit_bar","size")),Z("size_hidden",Ds,e.size_hidden)]}>
        <${F} label="Put away" class="danger" question="Put ${a} away?" yes="Put it away"
          onConfirm=${()=>o("remove_bar",{bar:n})} />
      <//>
    <//>
  </li>`}function Us({view:e,send:t}){let{bars:o,tension:n}=e.party,[a]=Tt(e,"fortune");return l`<ul class="rows">
      ${o.map(s=>l`<${Zr} key=${s.bar} it=${s} tension=${n} send=${t} />`)}
    </ul>
    <${Ot} latest=${a} />`}var Ws=({view:e,send:t})=>l`<${B} title="New plot or antagonist's bar">
  <${R} submit="Add the bar"
    onSave=${o=>t("add_bar",{bar:ce(o.name,e.party.bars,"bar"),...o})}
    fields=${[W("name","Bar's name"),Q("side","Whose",[["party","The party's"],["antagonist","An antagonist's"]]),M("size","Boxes",6,x("add_bar","size")),Z("size_hidden",Ds)]} />
<//>`;var js=({send:e,answers:t,onSent:o,children:n})=>l`<${R} submit="Offer it"
  onSave=${async a=>{let s=await e("offer_break",{offer:fe(),answers:t,...a});return s&&o?.(),s}}
  fields=${[W("text","The break, broadly","",x("offer_break","text")),M("price","Price",1,x("offer_break","price")),M("bonus_dice","Bonus dice",0,x("offer_break","bonus_dice"))]}>${n}<//>`;function Qr({row:{item:[e,t],gone:o,editing:n,edit:a,close:s},view:r,send:i}){let c=K(r,e),u=async()=>(o||await i("drop_ask",{character:e||null}))&&s();return l`<div class="stack waiting" role="group" aria-label="${c} asks for a lucky break"
    onInput=${()=>n||a()}>
    <p><b>${c} ${o?"no longer asks":"asks"} for a lucky break</b>${t&&`: ${t}`}</p>
    <${js} send=${i} answers=${e} onSent=${s}>
      <${f} onClick=${u}>${o?"Close":"Turn down"}<//>
    <//>
  </div>`}function Hs({view:e,send:t}){let{asks:o,offers:n,tension:a,bonus_dice:s}=e.party,r=$e(Object.entries(o),([i])=>i);return l`
    ${r.map(i=>l`<${Qr} key="ask ${i.key}" row=${i} view=${e} send=${t} />`)}
    ${n.map(({offer:i,price:c,...u})=>l`<div key=${i} class="stack waiting" role="group" aria-label=${u.text}>
        <p><b>On offer:</b> ${u.text}${u.bonus_dice>0&&` (${Zt(u.bonus_dice)})`}</p>
        <div class="row even">
          <${f} class="primary" disabled=${c>a}
            onClick=${()=>t("answer_break",{offer:i,accept:!0})}>Accept for ${c}<//>
          <${f} onClick=${()=>t("answer_break",{offer:i,accept:!1})}>Decline<//>
        </div>
      </div>`)}
    ${s>0&&l`<${f} class="spend" onClick=${()=>t("use_bonus_dice")}>Use ${Zt(s)}<//>`}`}var qs=({view:e,send:t})=>l`<${B} title="Lucky break">
  <${js} send=${t} />
  <${R} submit="Note the request" onSave=${o=>t("ask_break",o)} fields=${[Q("character","Or, who asks",[["","The party"],...Ct(e).map(o=>[o.character,o.name])]),W("text","For what","",{wide:!1,required:!1,...x("ask_break","text")})]} />
<//>`;function Gs({view:{party:e},send:t}){let o=e.bars.filter(a=>!a.full);function n({safe:a,coin:s,earn_back:r,extra:i,...c}){let u=[...e.activities.filter(d=>c[`do ${d}`]),...i?[i]:[]];if(!u.length)return void N("Tick at least one activity.");let p=o.map(d=>d.bar).filter(d=>c[`bar ${d}`]);return t("take_interlude",{safe:a,coin:s,earn_back:r,activities:u,advance:p})}return l`<${B} title="Interlude">
    <${R} submit="Take it for 1" onSave=${n} fields=${[Z("safe","There is shelter for several hours",!0),Z("coin","Coin buys more activities"),...o.map(a=>Z(`bar ${a.bar}`,`${a.name} advances`)),o.some(a=>a.side==="antagonist")&&Z("earn_back","An antagonist's advance earns the point back"),...e.activities.map(a=>Z(`do ${a}`,`On offer: ${a}`,!0)),W("extra","Also on offer, this once","",{required:!1})]} />
  <//>`}function Vs({view:e,send:t}){let{activities:o,coin:n,picks:a}=e.party.interlude;function s(r,i,c){function u({target:p}){t("pick_activity",{...c,activity:p.value}),p.value=i}return l`<${y} label=${r}>
      <select value=${i} onChange=${u}>
        <option value="" disabled>Choose</option>
        ${o.map(p=>l`<option value=${p}>${p}</option>`)}
      </select>
    <//>`}return l`<div class="stack waiting" role="group" aria-label="The interlude">
    <h3>An interlude</h3>
    ${Ct(e).map(({character:r,name:i})=>{let{activity:c,for_coin:u=[]}=a[r]??{};return l`<div key=${r} class="row fields">
          ${s(`${i}'s activity`,c??"",{character:r})}
          ${n&&c&&s(`${i} buys another`,"",{character:r,coin:!0})}
        </div>
        ${u.length>0&&l`<small>For coin: ${u.join(", ")}</small>`}`})}
    <${f} onClick=${()=>t("end_interlude")}>End the interlude<//>
  </div>`}var zs=({view:e,send:t})=>e.party.artefacts.map(({artefact:o,name:n,charges:a,most:s})=>l`<div key=${o} class="row">
      <h3 class="grow">${n}<small>Charges: ${a} of ${s}</small></h3>
      <${U} of=${n} label="Use a charge" disabled=${!a} onClick=${()=>t("use_artefact",{artefact:o})} />
    </div>`),Ks=({view:{party:{artefacts:e}},send:t})=>l`<${B} title="Artefacts">
  <${R} submit="Add the artefact"
    onSave=${o=>t("add_artefact",{artefact:ce(o.name,e,"artefact"),...o})}
    fields=${[W("name","Artefact's name"),M("most","Most charges",3,x("add_artefact","most")),M("charges","Charges now","",x("add_artefact","charges"),{required:!1,placeholder:"Full"})]} />
  ${e.map(({artefact:o,name:n})=>l`<${F} key=${o} label="Remove ${n}" class="danger"
      question="Stop tracking ${n}?" yes="Remove it" onConfirm=${()=>t("remove_artefact",{artefact:o})} />`)}
<//>`;function Mo(e){let{view:{party:t},send:o}=e;return l`<${w} title="Party Tension" class="economy"
    aside=${l`<${Ee} kind="tension" label="Tension" count=${t.tension} />`}>
    <div class="pairs" role="group" aria-label="Gain a point">
      ${t.reasons.map(n=>l`<${f} class="reason" onClick=${()=>o("gain_tension",{reason:n})}><b>+1</b> ${n}<//>`)}
    </div>
    <${Hs} ...${e} />
    ${t.interlude&&l`<${Vs} ...${e} />`}
    <${Us} ...${e} />
    <${zs} ...${e} />
    <div>
      <${qs} ...${e} />
      ${!t.interlude&&l`<${Gs} ...${e} />`}
      <${Ws} ...${e} />
      <${Ks} ...${e} />
      <${B} title="Gain for another reason">
        <${R} submit="Gain" onSave=${n=>o("gain_tension",n)} fields=${[W("reason","Reason","",{...x("gain_tension","reason"),required:!1}),M("amount","Tension gained",1,x("gain_tension","amount"))]} />
      <//>
      <${B} title="Count, reasons and activities">
        <${R} submit="Save party Tension" onSave=${(n,a)=>o("configure_party_tension",a)}
          fields=${[_o("reasons","Reasons, one a line",t.reasons),_o("activities","Usual activities, one a line",t.activities),M("tension","The party has",t.tension,x("configure_party_tension","tension"))]} />
      <//>
    </div>
  <//>`}var Js=60,Ys={minutes:1,...Object.fromEntries(Object.entries(se).map(([e,t])=>[e,t*Js]))},el=x("pass_time","minutes").max,tl=Object.entries(Jn).filter(([,e])=>e<=se.days),ol=(e,t,o)=>e==="time"?j(o,"hour"):t;function nl({held:e,send:t}){let{values:o,bind:n}=I({count:2}),a=Number(o.count),s=r=>i=>i.target.form.reportValidity()&&t(r,{count:a});return l`<${E} class="row fields" onSubmit=${()=>t("add",{count:a})}>
    <${y} label="How many dice">
      <input type="number" inputmode="numeric" required ...${x("add","count")} ...${n("count")} />
    <//>
    <${f} type="submit" disabled=${e}>Add ${V(a)}<//>
    <${f} disabled=${e} onClick=${s("add_and_roll")} aria-label="Add ${V(a)} and roll">and roll<//>
  <//>`}function sl({held:e,send:t}){let{values:o,bind:n}=I({amount:30,unit:"minutes"}),a=Ys[o.unit];return l`<${E} class="row fields" onSubmit=${()=>t("pass_time",{minutes:o.amount*a})}>
    <${y} label="How long">
      <input type="number" inputmode="numeric" required min="1" max=${Math.floor(el/a)} ...${n("amount")} />
    <//>
    <${y} label="Counted in">
      <select ...${n("unit")}>${Object.keys(Ys).map(s=>l`<option>${s}</option>`)}</select>
    <//>
    <${f} type="submit" disabled=${e}>Pass<//>
  <//>`}function Ao({view:e,send:t}){let o=e.paused||!!e.awaiting;return l`<${w} title="Time passes" aside=${e.mode==="clock"&&l`<small>${e.moment}</small>`}>
    ${e.scale&&l`<div class="row even">
      ${tl.map(([n,a])=>l`<${f} disabled=${o}
          onClick=${()=>t("pass_time",{minutes:a*Js})}>${ol(e.mode,n,a)}<//>`)}
    </div>`}
    <div hidden=${e.mode!=="time"}><${sl} held=${o} send=${t} /></div>
    <${nl} held=${o} send=${t} />
  <//>`}var Xs=20,Zs=60;function al({text:e,cause:t,when:o}){let n=e||`${t}, ${o}`;return n.length>Zs?`${n.slice(0,Zs)}\u2026`:n}function rl({item:e,gone:t,close:o,send:n}){let[a,s]=Qt(e.text);return l`<${E} onSubmit=${async()=>await n("edit_complication",{id:e.id,text:a})&&o()}>
    <${y} label="What goes wrong">
      <textarea ref=${pt()} rows="4" ...${x("edit_complication","text")} value=${a}
        onInput=${i=>s(i.target.value)} />
    <//>
    ${t&&l`<p class="error">This one is no longer pending. Undo brings it back.</p>`}
    <div class="row even">
      <${f} onClick=${o}>Cancel<//>
      <${f} type="submit" class="primary" disabled=${t}>Save<//>
    </div>
  <//>`}function ll({item:e,others:t,send:o}){let[n,a]=b(null),s=t.find(({id:r})=>r===n)??t[0];return l`<div class="row fields">
    <${y} label="Merge with">
      <select value=${s.id} onChange=${r=>a(Number(r.target.value))}>
        ${t.map(r=>l`<option value=${r.id}>${al(r)}</option>`)}
      </select>
    <//>
    <${f} onClick=${()=>o("merge_complications",{id:e.id,other:s.id})}>Merge<//>
  </div>`}function il({item:e,edit:t,view:o,send:n}){let[a,s]=b(!1),{id:r}=e,i=o.pending.filter(c=>c.id!==r);return l`<div class="row even">
      <${f} class="primary" onClick=${()=>n("reveal",{id:r})}>Reveal<//>
      <${f} disabled=${!e.text} onClick=${()=>n("reveal",{id:r,with_text:!0})}>Reveal with text<//>
      <${f} aria-expanded=${a} onClick=${()=>s(!a)}>${a?"Less":"Change"}<//>
    </div>
    ${a&&l`<div class="row even">
        <${f} onClick=${t}>Edit<//>
        <${f} onClick=${()=>n("draw_again",{id:r})}>Draw again<//>
        <${f} class="danger" onClick=${()=>n("dismiss",{id:r})}>Dismiss<//>
      </div>
      ${i.length>0&&l`<${ll} item=${e} others=${i} send=${n} />`}
      <p class="row"><${xe} roll=${e.roll} /><small>${e.source&&`Drew ${e.source}`}</small></p>`}`}function cl(e){let{item:t,editing:o}=e;return l`<li class="complication stack ${t.overdue?"overdue":""}">
    <p class="cause">
      ${t.tier&&l`<b class="tier">${t.tier}</b> `}<small>${t.cause} · ${t.when}</small>
    </p>
    ${!o&&l`<p class=${t.text?"trouble":"muted"}>${t.text||"Nothing drawn. Make one up."}</p>`}
    ${t.overdue&&l`<p class="nudge">Overdue: it has waited through a clear.</p>`}
    <${o?rl:il} ...${e} />
  </li>`}function Nt({view:e,send:t}){let o=$e(e.pending,r=>r.id),[n,a]=b(Xs),s=e.pending.length;return l`<${w} class="pending" title="Complications"
    aside=${l`<span role="status">${s>0&&l`<b class="badge">${s} pending</b>`}</span>`}>
    ${o.length===0?l`<p class="muted">None pending. When a roll shows a 1, it waits here until you reveal it.</p>`:l`<ul class="rows">
          ${o.filter((r,i)=>i<n||r.editing).map(r=>l`<${cl} ...${r} view=${e} send=${t} />`)}
        </ul>`}
    ${s>n&&l`<${f} onClick=${()=>a(n+Xs)}>Show more<//>`}
  <//>`}var he="/api/gm/tables",Te=e=>`${he}/${encodeURIComponent(e)}`;function Rt(e){let t=new Map;for(let{name:n}of e)t.set(n,(t.get(n)??0)+1);let o=n=>t.get(n.name)>1&&!n.built_in?`${n.name} (${n.table})`:n.name;return new Map(e.map(n=>[n.table,o(n)]))}function Oe(){let[e,t]=b({}),o=C(!1);async function n(a){if(!o.current){o.current=!0,t({busy:!0});try{await a(),t({})}catch(s){t({problem:s.message})}o.current=!1}}return{...e,run:n}}var Me=({text:e})=>e&&l`<p class="error" role="alert">${e}</p>`,Pt=({warnings:e})=>e.length>0&&l`<ul class="tables-warnings" aria-label="Warnings" tabindex="0">
    ${e.map(t=>l`<li>${t}</li>`)}
  </ul>`;function Lt({count:e,size:t,page:o,onPage:n}){let a=Math.ceil(e/t);if(a<2)return null;let s=i=>`Rows ${i*t+1}\u2013${Math.min(e,(i+1)*t)}`,r=(i,c,u)=>{let p=u<0||u>=a;return l`<button type="button" class="button" aria-label=${i} aria-disabled=${p}
      onClick=${()=>p||n(u)}>${c}</button>`};return l`<div class="tables-pager">
    ${r("Earlier rows","\u2039",o-1)}
    <select aria-label="Rows shown" value=${o} onChange=${i=>n(Number(i.target.value))}>
      ${Array.from({length:a},(i,c)=>l`<option value=${c}>${s(c)}</option>`)}
    </select>
    ${r("Later rows","\u203A",o+1)}
  </div>`}function Ae(e){let t=C(null);return S(()=>{let o=t.current&&e.current?.querySelector(t.current);o&&(t.current=null,o.focus())}),o=>t.current=o}function Qs(e,t){let[o,n]=b(()=>{try{return JSON.parse(sessionStorage.getItem(e))??t}catch{return t}}),a=C();return a.current=o,S(()=>{function s(){try{sessionStorage.removeItem(e),sessionStorage.setItem(e,JSON.stringify(a.current))}catch{}}return document.addEventListener("visibilitychange",s),()=>{document.removeEventListener("visibilitychange",s),s()}},[e]),[o,n]}var ul={...Object.fromEntries([...He.clock].reverse().map(e=>[e,`${ut(e)} clock`])),pool:je.pool,...Object.fromEntries(He.time.map(e=>[e,`${je.time}, ${e}`]))};function No({label:e,title:t,table:o,onChoose:n}){let a=o&&!t.has(o);async function s({target:i}){await n(i.value||null)===null&&(i.value=o??"")}let r=a&&l`<span class="error">Its table was deleted. Choose another.</span>`;return l`<${y} label=${e} hint=${r}>
    <select value=${o??""} onChange=${s}>
      <option value="">No table</option>
      ${a&&l`<option value=${o} disabled>${o} (deleted)</option>`}
      ${[...t].map(([i,c])=>l`<option key=${i} value=${i}>${c}</option>`)}
    </select>
  <//>`}function ml({view:e,send:t,title:o}){let n=I({name:"",table:e.library[0].table});async function a(){let r=n.values.name.trim();if(Object.hasOwn(e.places,r))return N(`${r} is a place already. Choose another name.`);await t("save_place",{name:r,table:n.values.table||null})&&n.forget()}let s=r=>n.bind("table").onInput({target:{value:r??""}});return l`<${E} onSubmit=${a}>
    <div class="pairs">
      <${y} label="New place"><input required maxlength=${O} ...${n.bind("name")} /><//>
      <${No} label="Its table" title=${o} table=${n.values.table} onChoose=${s} />
    </div>
    <button class="button">Add place</button>
  <//>`}function pl(e,t){return t.has(e)?l`A hit now draws from <b>${t.get(e)}</b>.`:e?l`<span class="error">A hit now draws nothing: the table “${e}” was deleted.</span>`:"A hit now draws from no table, so you make up its text."}function Ro({view:e,send:t}){let o=Rt(e.library),n=Object.entries(e.places);async function a({target:s}){await t("set_place",{name:s.value||null})||(s.value=e.place??"")}return l`<${w} title="Places">
      <${y} label="Where the party is">
        <select value=${e.place??""} onChange=${a}>
          <option value="">No named place</option>
          ${n.map(([s])=>l`<option key=${s} value=${s}>${s}</option>`)}
        </select>
      <//>
      <p role="status">${pl(e.table,o)}</p>
      ${n.length>0&&l`<ul class="rows">
        ${n.map(([s,{table:r}])=>l`<li key=${s} class="row fields">
          <${No} label=${s} title=${o} table=${r}
            onChoose=${i=>t("save_place",{name:s,table:i})} />
          <${F} label="✕" aria-label=${`Remove ${s}`} question=${`Remove the place ${s}?`}
            yes="Remove" onConfirm=${()=>t("remove_place",{name:s})} />
        </li>`)}
      </ul>`}
      <${ml} view=${e} send=${t} title=${o} />
    <//>
    <${w} title="Tables by scale">
      <p class="muted">For when the party is in no named place.</p>
      <div class="pairs tables-scales">
        ${Object.entries(ul).map(([s,r])=>l`<${No} label=${r} title=${o}
          table=${e.scale_tables[s]} onChoose=${i=>t("choose_table",{scale:s,table:i})} />`)}
      </div>
    <//>`}var Ne=340,dl=190,$l=26;function ea({plan:{drawing:e,start_mm:t,floats:o}}){let n=e.vessel.at(-1),a=Math.max(e.vessel_height,e.boat_bottom+e.boat_height),s=Math.min((Ne-20)/(2*n),dl/a),r=$=>Ne/2+$*s,i=$=>8+(a-$)*s,c=($,h,g)=>{let _=k=>$.map((v,P)=>`${r(k*v)},${i(g+h*P/($.length-1))}`);return[..._(-1).reverse(),..._(1)].join(" ")},u=c(e.vessel,e.vessel_height,0),p=c(e.boat,e.boat_height,e.boat_bottom),d=o?"afloat":e.swamped?"under water":"on the bottom",m=i(0)+14;return l`<svg class="plan-drawing" viewBox="0 0 ${Ne} ${m+$l-6}" role="img"
    aria-label="The Vessel, filled to ${e.fill_label}, with the Boat ${d}">
    <clipPath id="plan-vessel"><polygon points=${u} /></clipPath>
    <g clip-path="url(#plan-vessel)">
      <rect class="plan-water" y=${i(e.level)} width=${Ne} height=${e.level*s} />
      <path class="plan-surface" d="M0 ${i(e.level)}H${Ne}" />
    </g>
    <polyline class="plan-boat ${e.swamped?"swamped":""}" points=${p} />
    <polyline class="plan-vessel" points=${u} />
    <path class="plan-fill" d="M${r(-n)} ${i(t)}H${r(n)}" />
    <path class="plan-rule" d="M${r(-n)} ${m-4}v8m0-4H${r(n)}m0-4v8" />
    <text x="10" y=${m+18}>${e.width_label} across</text>
    <text class="plan-fill-label" x=${Ne-10} y=${m+18}>- - fill to ${e.fill_label}, Boat out</text>
  </svg>`}var fl=[["metric","Metric"],["inches","Inches"]],hl={metric:{vessel:"24 \xD7 11 cm",boat:"15 \xD7 7 cm",boat_mass:"400 g",stone:"8 g",pour:"30 ml"},inches:{vessel:"9.5 \xD7 4.5 in",boat:"6 \xD7 2.75 in",boat_mass:"14 oz",stone:"0.28 oz",pour:"1 fl oz"}},Po={...ts,stones:"",units:"metric"};function _l(){let e=At("planner");return Object.fromEntries(Object.entries(Po).map(([t,o])=>[t,e?.[t]??o]))}var bl=e=>({...e,players:Number(e.players||Po.players),resolve:Number(e.resolve||Po.resolve),stones:e.stones===""?null:Number(e.stones)});function gl({values:e,set:t}){let o=r=>({value:e[r],onInput:({target:i})=>t({[r]:i.value})}),n=(r,i,c)=>l`<${y} label=${i}>
    <input maxlength="40" autocapitalize="off" autocomplete="off" placeholder=${hl[e.units][r]}
      ...${c} ...${o(r)} />
  <//>`,a=(r,i,{min:c,max:u},p)=>n(r,i,{type:"number",inputmode:"numeric",min:c,max:u,placeholder:p}),s=(r,i)=>l`<${y} label=${i}>
    <select ...${o(r)}>${es.map(c=>l`<option>${c}</option>`)}</select>
  <//>`;return l`
    <${J} label="Units" options=${fl} value=${e.units} onChoose=${r=>t({units:r})} />
    <div class="pairs">
      ${n("vessel","Vessel: rim \xD7 height",{required:!0})}${s("vessel_shape","Vessel\u2019s shape")}
      ${n("boat","Boat: rim \xD7 height",{required:!0})}${s("boat_shape","Boat\u2019s shape")}
      ${n("boat_mass","Boat\u2019s mass",{required:!0})}
      ${n("length","Wanted length",{placeholder:"40 Tests, or 3 h"})}
    </div>
    <details class="plan-more">
      <summary>Water, stones and players</summary>
      <div class="stack">
        <div class="pairs">
          ${n("stone","One stone")}${n("pour","One pour")}
          ${n("fill","Fill to",{placeholder:"by the rules"})}${a("players","Players",{min:1,...x("start_overflow","players")})}
          ${a("stones","Stones each",x("Entrant","stones"),"enough")}${n("glass","Each glass",{placeholder:"enough"})}
          ${a("resolve","Resolve Tests, %",{min:0,max:100})}
        </div>
        <${H} label="Salt water" on=${e.salt} onChange=${r=>t({salt:r})} />
        <${H} label="Touching bottom counts as sunk" on=${e.aground_sinks}
          onChange=${r=>t({aground_sinks:r})} />
      </div>
    </details>`}function Lo({view:e,send:t}){let[o,n]=b(_l),[a,s]=b({}),r=C();S(()=>{To("planner",o)},[o]);async function i(h){n(r.current=h);let g=await z("/api/gm/overflow/plan",bl(h)).then(_=>({plan:_,asked:h}),({message:_})=>({error:_}));r.current===h&&s(g)}let{plan:c,error:u,asked:p}=a,d=p!==o;function m(){let{fill:h,stone:g,pour:_,salt:k}=c.change;return i({...o,fill:h,stone:g,pour:_,salt:k,stones:"",glass:""})}async function $(){let h=To("bowls",c.bowls);e.overflow&&!e.overflow.ended?await t("set_bowls",{bowls:c.bowls})&&N("The gauges now count against these bowls."):N(h?"The next game will use these bowls.":"This browser stores nothing. Start the game, then press again.")}return l`<${w} title="Planner">
    <${E} onSubmit=${()=>i(o)}>
      <${gl} values=${o} set=${h=>n(g=>({...g,...h}))} />
      <${f} type="submit" class=${d?"primary":""}>Work it out<//>
    <//>
    ${u&&l`<p class="error" role="alert">${u}</p>`}
    <div class="stack plan" aria-live="polite" hidden=${!c}>
      ${c&&l`${d&&l`<p class="muted">This is the plan from before your changes.</p>`}
        <${ea} plan=${c} />
        <dl>${c.facts.map(([h,g])=>l`<div><dt>${h}</dt><dd>${g}</dd></div>`)}</dl>
        ${c.advice.map(h=>l`<p class="plan-advice">${h}</p>`)}
        <div class="row even">
          ${c.change&&l`<${f} disabled=${d} onClick=${m}>Try the advice<//>`}
          ${c.bowls&&l`<${f} class="primary" disabled=${d} onClick=${$}>Use these bowls<//>`}
        </div>
        <p class="muted">An estimate: it takes the walls as thin, every stone and pour as alike, and no one as clumsy.</p>`}
    </div>
  <//>`}var vl=3,Io=e=>x("spend_points",e),Fo=e=>l`<span class="captioned"><${Ee} ...${e} /><small aria-hidden="true">${e.label}</small></span>`;function yl({who:e,groups:t,limits:o,send:n,spend:a}){let{character:s}=e,r=Object.keys(e.special).filter(d=>e.special[d]).map(d=>[d,d]),i=t.map(d=>[d.group,d.name]),{least_per_move:c,most_per_move:u}=o,p=d=>m=>n(d,{character:s,...m});return l`<${B} title="More for ${e.name}">
    <${R} submit="Ready these" onSave=${p("ready_points")} fields=${[M("amount","Points to ready",c,{min:c,max:u}),i.length&&Q("group","Into",[["","Their own pool"],...i]),W("purpose","Only for a purpose","",{required:!1,placeholder:"Damage, movement\u2026"})]} />
    <${R} submit="Spend these" onSave=${d=>a({character:s,...d})} fields=${[M("own","Own points",0,Io("own"),{wide:!0}),...i.length?[M("shared","Group points",0,Io("shared")),Q("group","From",i)]:[],...r.length?[M("special","Specialised points",0,Io("special")),Q("purpose","For",[["","No purpose"],...r])]:[],Z("roll","Roll action dice",!0)]} />
    <h3>Experience: ${e.experience}</h3>
    <${R} submit="Award experience" onSave=${p("award_experience")}
      fields=${[M("amount","Experience earned",1,x("award_experience","amount"))]} />
    <${R} submit="Ready experience" onSave=${p("ready_experience")} fields=${[W("aspect","Aspect","",{wide:!1,placeholder:"Skills"}),M("amount","Experience to ready",1,x("ready_experience","amount"))]} />
    ${Object.entries(e.aspects).map(([d,m])=>l`<${R} key=${d} submit="Spend on ${d}"
        fields=${[M("amount",`${d}: ${m} readied`,m,{min:1,max:m})]}
        onSave=${({amount:$})=>p("spend_experience")({aspect:d,amount:$})} />`)}
  <//>`}function ta({who:e,view:t,send:o,spend:n}){let{character:a,name:s}=e,{round:r,limits:i}=t.ready_pools,c=i.least_per_move,u=t.groups.filter($=>$.members.includes(a)),p=Object.entries(e.special).filter(([,$])=>$),d=($,h)=>l`<${U} of=${s} label=${$} disabled=${e.moved||e.points<c}
    onClick=${()=>o("ready_points",{character:a,amount:c,...h})} />`,m=($,h)=>l`<${U} of=${s} label=${$} class="spend" onClick=${()=>n({character:a,...h})} />`;return l`<li class="stack" aria-label=${s}>
    <div class="row">
      <h3 class="grow">${s}${!e.shown&&l`<small>Hidden from players</small>`}</h3>
      <${Fo} kind="total" label="Total" count=${e.points} />
      <${Fo} kind="ready" label="Ready" count=${e.ready} />
      ${p.map(([$,h])=>l`<${Fo} kind="ready" label=${$} count=${h} />`)}
    </div>
    ${r>0&&l`<div class="row">
      ${d("Ready")}
      ${u.map($=>d(`Ready in ${$.name}`,{group:$.group}))}
      ${p.map(([$])=>d(`Ready for ${$}`,{purpose:$}))}
      ${Et(Math.min(e.ready,i.spend_cap,vl)).map($=>m(`Spend ${$}`,{own:$}))}
      ${p.map(([$])=>m(`Spend 1 on ${$}`,{purpose:$,special:1}))}
    </div>`}
    <${yl} who=${e} groups=${u} limits=${i} send=${o} spend=${n} />
  </li>`}var wl=_t.map(e=>[e,`${/^[aeiou]/.test(e)?"An":"A"} ${e}`]);function xl({pool:e,spender:t,view:o,send:n,spend:a}){let{group:s}=e,r=K(o,t),i=e.asks[t],c=e.consents[t]??{},u=e.members.filter($=>$!==t),p=u.filter($=>!c[$]),d=($,h)=>n("consent",{group:s,character:$,spender:t,given:h,amount:i}),m=$=>n("ask_consent",{group:s,character:t,amount:$});return l`<div class="stack waiting" role="group" aria-label="${r}'s request">
    <div class="row">
      <b class="grow">${r} asks for ${i}</b>
      ${i<Math.min(e.ready,o.ready_pools.limits.spend_cap)&&l`<${U} of=${r} label="One more" onClick=${()=>m(i+1)} />`}
      <${U} of=${r} label="Withdraw" onClick=${()=>m(0)} />
    </div>
    ${u.map($=>l`<div class="row">
        <span class="grow">${K(o,$)}</span>
        ${[["Agrees",!0],["Refuses",!1]].map(([h,g])=>l`<${U} of=${K(o,$)} label=${h}
            aria-pressed=${c[$]===g} onClick=${()=>d($,g)} />`)}
      </div>`)}
    <div class="row even">
      ${u.length>1&&l`<${U} of=${r} label="All agree" disabled=${!p.length}
        onClick=${()=>p.forEach($=>d($,!0))} />`}
      <${U} of=${r} label="Spend ${i} from ${e.name}" class="primary" disabled=${p.length>0}
        onClick=${()=>a({character:t,group:s,shared:i})} />
    </div>
  </div>`}function oa({pool:e,view:t,send:o,spend:n}){let{group:a,name:s}=e;return l`<li class="stack" aria-label=${s}>
    <div class="row">
      <h3 class="grow">${s}<small>${e.members.map(r=>K(t,r)).join(", ")} · for the ${e.lasts}</small></h3>
      <${Ee} kind="group" label="Group" count=${e.ready} />
    </div>
    <div class="row">
      ${e.members.filter(r=>e.ready&&!e.asks[r]).map(r=>l`<${U} of=${s} label="${K(t,r)} asks"
          onClick=${()=>o("ask_consent",{group:a,character:r})} />`)}
    </div>
    ${Object.keys(e.asks).map(r=>l`<${xl} key=${r} pool=${e} spender=${r} view=${t} send=${o} spend=${n} />`)}
    <${B} title="More for ${s}">
      <${F} label="Remove the pool" class="danger" question="Remove ${s}? Its points are lost."
        yes="Remove it" onConfirm=${()=>o("remove_group_pool",{group:a})} />
    <//>
  </li>`}function na({view:e,send:t}){function o({name:n,lasts:a,...s}){let r=e.characters.map(i=>i.character).filter(i=>s[`in ${i}`]);return r.length?t("add_group_pool",{group:ce(n,e.groups,"group"),name:n,lasts:a,members:r}):void N("Tick at least one member.")}return l`<${B} title="New group pool">
    <${R} submit="Open the pool" onSave=${o} fields=${[W("name","Pool's name","",{wide:!1}),Q("lasts","Lasts for",wl),...e.characters.map(n=>Z(`in ${n.character}`,n.name,n.side==="party"))]} />
  <//>`}var kl=_t.filter(e=>e!=="conflict"),Sl={least_per_move:"Least per move",most_per_move:"Most per move",spend_cap:"Most in one spend",per_adventure:"Points per adventure",capacity:"Capacity (0: no limit)"};function Bo({view:e,send:t}){let{round:o,limits:n}=e.ready_pools,[a,s]=Tt(e,"spend");async function r(c){let u=await t("spend_points",c),p=u?.rolls[0];if(p&&!e.characters.find(d=>d.character===c.character).shown){let d=p.faces.reduce((m,$)=>m+$);s({roll:p,text:`${K(e,c.character)}, unseen: +${d}`})}return u}let i={view:e,send:t,spend:r};return l`<${w} title="Ready Pools" class="economy" aside=${o>0&&l`<b>Round ${o}</b>`}>
    <div class="row even">
      ${o?l`<${f} key="next" class="primary" onClick=${()=>t("next_round")}>Next round<//>
            <${F} label="End the conflict" yes="End it" onConfirm=${()=>t("end_conflict")}
              question="End the conflict? Personal points go back to their totals." />`:l`<${f} key="start" class="primary" onClick=${()=>t("start_conflict")}>Start a conflict<//>`}
    </div>
    ${!e.characters.length&&l`<p class="muted">Add someone under Characters to give them a pool.</p>`}
    <ul class="rows">
      ${e.characters.map(c=>l`<${ta} key=${c.character} who=${c} ...${i} />`)}
      ${e.groups.map(c=>l`<${oa} key="group ${c.group}" pool=${c} ...${i} />`)}
    </ul>
    <${Ot} latest=${a} />
    <div>
      <${na} view=${e} send=${t} />
      <${B} title="End a scene, subplot or adventure">
        <div class="row even">
          ${kl.map(c=>l`<${F} label="End the ${c}" yes="End it"
              question="End the ${c}? Group pools that last no longer lose their points."
              onConfirm=${()=>t("end_period",{period:c})} />`)}
        </div>
      <//>
      <${B} title="Limits">
        <${R} submit="Save the limits" onSave=${(c,u)=>t("configure_ready_pools",u)}
          fields=${Object.entries(Sl).map(([c,u])=>M(c,u,n[c],x("configure_ready_pools",c)))} />
      <//>
    </div>
  <//>`}var sa=Object.keys(no),Cl={"The four actions":["Add a die when the party spends time. Several characters busy at once cost only one.","Roll when they take a risk. The dice go back in; an empty pool rolls one die.","Add and roll when a deed is both slow and rash.","Clear to end a stretch early: roll what is there, then empty the pool. A sixth die does this by itself."],Complications:["However many 1s a roll shows, it brings one Complication.","A good one is a nuisance with a price. Reveal it soon, while players can still tie it to what they did.","Leave the dice alone in fights, chases and negotiations. Pause, a house rule of ours, holds them still."],"Tension Clock":["Daily is six Watches from dawn. Delve is about an hour of close exploring.","Every roll is secret, and time is told in loose words.","Our house rules: each clock keeps its dice when you switch, and four Delve hours move the day on a Watch."],"Tension Pool and Time Pool":["The Tension Pool keeps no time. On the Time Pool a die is ten minutes, four hours or a day.","A span as long as a full pool, or longer, is one roll of six. Changing scale clears the pool.","Each clear takes a full pool's time off every effect.","Our house rule: both roll in the open."]};function Do(){return l`<${w} title="Rules in brief">
    <table class="chances">
      <caption>The chance of a Complication, by dice rolled</caption>
      <thead><tr>${sa.map(e=>l`<th scope="col">${e}</th>`)}</tr></thead>
      <tbody><tr>${sa.map(e=>l`<td>${no[e].toFixed(1)}%</td>`)}</tr></tbody>
    </table>
    <div class="topics">
      ${Object.entries(Cl).map(([e,t],o)=>l`<details open=${o===0}>
          <summary>${e}</summary>
          <ul>${t.map(n=>l`<li>${n}</li>`)}</ul>
        </details>`)}
    </div>
    <small>The Pool, the Time Pool and the Clock are The Angry GM's.</small>
  <//>`}var It=30,El=3,Tl=12,[Ol,Uo,Ke,Ye,Ml,Wo]=[340,190,38,334,34,170];function Al(e,t){let o=10**Math.floor(Math.log10((t-e)/4)),n=o*[1,2,5,10].find(s=>(t-e)/(o*s)<=4.5),a=Math.ceil(e/n);return Array.from({length:Math.floor(t/n)-a+1},(s,r)=>(a+r)*n)}function aa({kind:e,grams:t}){return e==="bump"?e:`${e} ${t<0?"\u2212":"+"}${Math.abs(t).toFixed(1)} g`}function ra({points:e,marks:t,empty:o,stale:n}){if(!e.length)return l`<p class="sensor-plot blank muted">${o}</p>`;let[a,s]=e.at(-1),r=e.filter(([v])=>v>=a-It),i=r.map(([,v])=>v),[c,u]=[Math.min(...i),Math.max(...i)],p=Math.max(u-c,Tl)*.56,[d,m]=[(c+u)/2-p,(c+u)/2+p],$=v=>Math.max(Ke,Ye-(a-v)/It*(Ye-Ke)),h=v=>Wo-(v-d)/(m-d)*(Wo-Ml),g=r.map(([v,P],q)=>`${q&&v-r[q-1][0]<El?"L":"M"}${$(v).toFixed(1)} ${h(P).toFixed(1)}`),_=t.filter(v=>v.end_s>=a-It),k=[`The weight is ${s.toFixed(0)} g`,..._.map(aa)].join("; ");return l`<svg class="sensor-plot ${n?"stale":""}" viewBox="0 0 ${Ol} ${Uo}" role="img" aria-label=${k}>
    ${Al(d,m).map(v=>l`<path class="grid" d="M${Ke} ${h(v)}H${Ye}" />
        <text x=${Ke-4} y=${h(v)+3} text-anchor="end">${v} g</text>`)}
    ${_.map(v=>{let[P,q]=[$(v.start_s),12+t.indexOf(v)%2*13];return l`<g class="mark ${v.kind}">
        <rect x=${P} y=${q+4} width=${Math.max($(v.end_s)-P,2)} height=${Wo-q-4} />
        <text x=${Math.min(P,Ye-38)} y=${q} text-anchor="middle">${aa(v)}</text>
      </g>`})}
    <path class="weight" d=${g.join("")} />
    <text x=${Ke} y=${Uo-6}>${It} s ago</text>
    <text x=${Ye} y=${Uo-6} text-anchor="end">${n?"last seen":"now"}</text>
  </svg>`}var jo="/api/gm/traces";function la({recording:e,note:t,send:o}){let[n,a]=b(null);S(()=>{X(jo).then(a,()=>{})},[e]);let s=i=>ie(`${jo}/${i}`).then(a,c=>N(c.message)),r=n&&`Up to ${n.most_traces} traces of ${n.most_bytes/1e6} MB each.`;return l`<${H} label="Record a trace" hint=${r} on=${e} onChange=${i=>o("record_trace",{on:i})} />
    ${t&&l`<p class="error" role="alert">${t}</p>`}
    ${n?.traces.length>0&&l`<ul class="rows">
      ${n.traces.map(({name:i,size:c},u)=>l`<li key=${i} class="row">
          <p class="grow">${i}<small>${e&&!u?"Recording":`${Math.ceil(c/1e3)} kB`}</small></p>
          <a class="button" href="${jo}/${i}" download aria-label="Download ${i}">Download</a>
          <${F} label="Delete" aria-label="Delete ${i}" question="Delete ${i} for good?" onConfirm=${()=>s(i)} />
        </li>`)}
    </ul>`}`}var Nl={off:"Off",searching:"Searching",connected:"Connected"},ia={empty:1,weighing_empty:1,loaded:2,weighing_loaded:2},Rl={points:[],marks:[],diagnostic:{}},Pl=.5;function Ll(e){let[t,o]=b(Rl);return S(()=>{let n=null,a=!1,s=({since_s:c,points:u,...p})=>o(d=>{let m=u[0]?.[0]??1/0,$=c===null?[]:d.points.filter(([h])=>h>=c&&h<m);return{...p,points:[...$,...u]}});function r(){a&&!document.hidden?n??=ht("/api/gm/scale/live",{onMessage:s,probe:"/api/gm/state"}):n=void n?.close()}let i=new IntersectionObserver(c=>{a=c.at(-1).isIntersecting,r()});return i.observe(e.current),document.addEventListener("visibilitychange",r),()=>{i.disconnect(),document.removeEventListener("visibilitychange",r),n?.close()}},[]),t}function Il({sensed:e,noise_g:t,noise_counts:o,counts_per_gram:n,load_g:a}){let s=t>Pl?"may miss small stones":"quiet",r=t!=null?[`${t.toFixed(2)} g`,s]:[o!=null?`${o} counts`:"\u2026"],i=n?[`${Math.abs(n).toFixed(1)}`,n<0?"counts/g; reversed, and allowed for":"counts/g"]:[e.calibrated?"Grams":"Uncalibrated"],c=e.tray_wet?"Tray wet":e.brimming?"Brimming":"Not brimming",u={Noise:r,Cell:i,Water:[c,a!=null&&`${a} g in the Vessel`]};return l`<dl class="sensor-facts">
    ${Object.entries(u).map(([p,[d,m]])=>l`<div><dt>${p}</dt><dd>${d}${m&&l`<small>${m}</small>`}</dd></div>`)}
  </dl>`}function Fl({sensed:{calibrating:e,calibrated:t},send:o}){let{values:n,bind:a}=I({grams:500});if(!e)return l`<${E} onSubmit=${()=>o("calibrate",{action:"begin",grams:Number(n.grams)})}>
      <div class="row fields">
        <${y} label="Water to calibrate with (ml)">
          <input type="number" inputmode="decimal" required ...${x("calibrate","grams")} step="any" ...${a("grams")} />
        <//>
        <${f} type="submit" class=${t?"":"primary"}>Calibrate<//>
      </div>
    <//>`;let{step:s,text:r}=e,i=c=>()=>o("calibrate",{action:c});return l`<div class="sensor-guide stack">
    ${ia[s]&&l`<small>Calibration, step ${ia[s]} of 2</small>`}
    <p role="status" class=${s==="failed"?"error":""}>${r}</p>
    <div class="row even">
      ${s!=="done"&&l`<${f} onClick=${i("cancel")}>Cancel<//>`}
      <${f} class="primary" disabled=${s.startsWith("weighing")} onClick=${i("next")}>
        ${{done:"Done",failed:"Try again"}[s]??"Next"}
      <//>
    </div>
  </div>`}function Ho({view:{sensed:e},send:t}){let o=C(),{points:n,marks:a,diagnostic:s}=Ll(o),r=e.link==="connected",i=l`<span class="sensor-link ${e.link}">${Nl[e.link]}</span>`,c=r&&!e.calibrated?"Calibrate to see the weight.":"No weight yet.";return l`<${w} title="Weight sensor" aside=${i}>
    <div ref=${o} class="stack">
      ${s.why&&l`<p class="muted">${s.why}</p>`}
      ${e.trouble&&l`<p class="error" role="alert">${e.trouble}</p>`}
      <${ra} points=${n} marks=${a} empty=${c} stale=${!r} />
      ${r&&l`<${Il} sensed=${e} ...${s} />`}
      <${Fl} sensed=${e} send=${t} />
      <${la} recording=${e.recording} note=${s.trace_note} send=${t} />
    </div>
  <//>`}var Bl=[["off","Off"],["faces","Ask the faces"],["any_one","Ask \u201Cany 1?\u201D"]],Dl=[["roll_twice","Roll twice","When Add and roll puts in the sixth die"],["show_torch","Show the torch on Delve","Turn it off outdoors"],["delve_moves_day","Delving moves the day on","One Watch for every four hours"]];function qo({view:e,send:t}){return l`<${w} title="House rules">
    <${J} label="Real dice" options=${Bl} value=${e.options.real_dice}
      onChoose=${o=>o!==e.options.real_dice&&t("configure",{real_dice:o})} />
    ${Dl.map(([o,n,a])=>l`<${H} label=${n} hint=${a} on=${e.options[o]}
        onChange=${s=>t("configure",{[o]:s})} />`)}
    <${H} label="Ready Pools" hint="Points are readied before they are spent" on=${e.ready_pools.on}
      onChange=${o=>t("configure_ready_pools",{on:o})} />
    <${H} label="Party Tension" hint="Setbacks buy interludes, lucky breaks and plots" on=${e.party.on}
      onChange=${o=>t("configure_party_tension",{on:o})} />
  <//>`}var ca=x("Row","low"),Bt=x("RandomTable","rows").max,_e=Object.keys(we),Re=(e,t)=>Xn[e.tiers][t]??"",Ul=e=>/^-?\d+$/.test(e)&&e>=ca.min&&e<=ca.max,Wl=e=>_e.find(t=>we[t].includes(Number(e))),Ft=(e,t=null)=>({text:"",low:String(e),high:"",tier:t});function Go(e){let t=e==="simple"?_e.map(o=>Ft("",o)):Object.values(we).flat().sort((o,n)=>o-n).map(o=>Ft(o));return{name:"",formula:bt[0],kind:e,tiers:"severity",rows:t}}function ua(e){let t=({text:o,low:n,high:a,tier:s})=>e.kind==="simple"?{text:o,tier:s,low:"",high:""}:{text:o,tier:null,low:String(n),high:a===n?"":String(a)};return{...e,rows:e.rows.map(t)}}function Vo(e){let t=e.rows.map(({text:o,low:n,high:a,tier:s},r)=>{if(e.kind==="simple")return{text:o,tier:s};let i=[n,a||n];if(!i.every(Ul))throw new Error(`Row ${r+1} needs a whole number, up to a million, as its total.`);return{text:o,low:Number(i[0]),high:Number(i[1])}});return{...e,name:e.name.trim()||"Unnamed table",rows:t}}function ma(e,t){if(t==="simple"){let a=e.rows.map(s=>({...s,tier:s.tier??Wl(s.low)??_e[0]}));return{...e,kind:t,rows:a}}let o=Object.fromEntries(_e.map(a=>[a,0])),n=a=>String(we[a][o[a]++%we[a].length]);return{...e,kind:t,rows:e.rows.map(a=>({...a,low:a.low||n(a.tier)}))}}function pa({kind:e,rows:t}){let o=t.at(-1);return e==="simple"?Ft("",o.tier):Ft(Number(o.high||o.low)+1)}var Dt=25,da=e=>Math.floor(e/Dt);function jl(e){return e===0?"never":e<.01?"<0.01%":`${e.toFixed(e<1?2:1)}%`}function Hl({draft:e,at:t,found:o,fixed:n,onChange:a,onRemove:s}){let r=e.rows[t],i=m=>`Row ${t+1} ${m}`,c=m=>$=>a({...r,[m]:$.target.value}),u=e.kind==="simple",p=o?.tiers[t];return l`<li data-row=${t}>
    <div class="tables-totals">${(()=>{if(n)return l`<b>${u?Re(e,r.tier):r.low}${r.high&&`\u2013${r.high}`}</b>`;if(u)return l`<select aria-label=${i("tier")} value=${r.tier} onChange=${c("tier")}>
        ${_e.map($=>l`<option value=${$}>${Re(e,$)}</option>`)}
      </select>`;let m=$=>a({...r,low:$.target.value,tier:null});return l`<input type="number" aria-label=${i("from")} value=${r.low} onInput=${m} />
      <span aria-hidden="true">–</span>
      <input type="number" aria-label=${i("to")} value=${r.high} placeholder=${r.low}
        onInput=${c("high")} />`})()}</div>
    <p class="tables-odds" data-tier=${_e.find(m=>Re(e,m)===p)}>
      ${o&&l`<span>${jl(o.odds[t])}</span> <small>${!u&&p}</small>`}
    </p>
    ${n?l`<p class="tables-text">${r.text}</p>`:l`<textarea class="tables-text" rows="2" ...${x("Row","text")} aria-label=${i("text")}
            placeholder=${`Row ${t+1}: what goes wrong?`} value=${r.text} onInput=${c("text")} />
          <button type="button" class="button" aria-label=${`Remove row ${t+1}`}
            disabled=${e.rows.length===1} onClick=${s}>✕</button>`}
  </li>`}function $a({draft:e,found:t,fixed:o,page:n=0,removed:a,onChange:s}){let r=C(),i=Ae(r),{rows:c}=e,u=(g,_,...k)=>[...c.slice(0,g),...k,...c.slice(g+_)],p=(g,_)=>{i(`[data-row="${g}"] textarea`),s({rows:u(g,0,_),page:da(g),removed:null})},d=g=>{i(".tables-restore");let _=da(c.length-2);s({rows:u(g,1),page:Math.min(n,_),removed:{at:g,row:c[g]}})},m=n*Dt,$=g=>l`<${Lt} count=${c.length} size=${Dt} page=${n} onPage=${g} />`,h=c.slice(m,m+Dt).map((g,_)=>{let k=m+_;return l`<${Hl} key=${k} ...${{draft:e,at:k,found:t,fixed:o}} onRemove=${()=>d(k)}
      onChange=${v=>s({rows:u(k,1,v)})} />`});if(a&&!o){let g=Math.max(0,Math.min(a.at-m,h.length));h.splice(g,0,l`<li key="removed"><button type="button" class="button tables-restore"
      onClick=${()=>p(a.at,a.row)}>Put the removed row back</button></li>`)}return l`<div class="stack" ref=${r}>
    ${$(g=>s({page:g}))}
    <ol class="tables-rows ${o?"fixed":""}" aria-label="Rows">${h}</ol>
    ${$(g=>{i(".tables-pager select"),s({page:g})})}
    ${!o&&l`<button type="button" class="button" disabled=${c.length>=Bt}
      onClick=${()=>p(c.length,pa(e))}>Add a row</button>`}
  </div>`}var ql=250,fa=" (copy)",Gl=[["simple","Simple"],["advanced","Advanced"]],Vl=[["severity","Severity"],["rarity","Rarity"]],ha=e=>({...e,name:"",rows:e.rows.map(t=>({...t,text:""}))});function zl(e,t){let o=de(()=>JSON.stringify(ha(e)),[e]),[n,a]=b(t?{shape:o,found:t}:{}),s=C(Promise.resolve());return S(()=>{if(o===n.shape)return;let r=!0;async function i(){if(r)try{let u=await z(`${he}/odds`,JSON.stringify(Vo(ha(e))));r&&a({shape:o,found:u})}catch(u){r&&a({problem:u.message})}}let c=setTimeout(()=>s.current=s.current.then(i),ql);return()=>{r=!1,clearTimeout(c)}},[o]),{...n,stale:o!==n.shape}}function Kl({draft:e,edit:t}){let o=a=>({value:e[a],onInput:s=>t({[a]:s.target.value})}),n=a=>a!==e.kind&&t(ma(e,a));return l`<div class="tables-settings">
    <${y} label="Table name"><input maxlength=${O} ...${o("name")} /><//>
    <div class="row fields">
      <${y} label="Dice">
        <input ...${x("RandomTable","formula")} autocapitalize="off" spellcheck=${!1} ...${o("formula")} />
      <//>
      ${bt.map(a=>l`<${f} onClick=${()=>t({formula:a})}>${a}<//>`)}
    </div>
    <${J} label="Kind" options=${Gl} value=${e.kind} onChoose=${n} />
    <${J} label="Tiers named by" options=${Vl} value=${e.tiers}
      onChoose=${a=>t({tiers:a})} />
  </div>`}function _a({view:e,workspace:t,examined:o,update:n,onClose:a}){let{draft:s,saved:r,fixed:i,edited:c,page:u,removed:p}=t,{found:d,problem:m,stale:$}=zl(s,o),h=Oe(),g=e.library.some(G=>G.table===r),_=G=>n(ue=>({draft:{...ue.draft,...G},edited:!0}));function k({rows:G,...ue}){G&&_({rows:G}),n(()=>ue)}let v=()=>h.run(async()=>{if(!s.name.trim())throw new Error("Give the table a name, then save it.");let G=Vo(s),{keys:ue}=await(r?$t(Te(r),JSON.stringify(G)):z(he,JSON.stringify({tables:[G]})));n(ka=>({saved:ue[0],edited:ka.draft!==s}))});function P(){_({name:[...s.name].slice(0,O-fa.length).join("")+fa}),n(()=>({saved:null,fixed:!1}))}let q=()=>h.run(async()=>{await ie(Te(r)),N(`Deleted ${s.name}.`),a()}),ee=c?l`<${F} label="Back" question="Throw away your unsaved changes?" yes="Throw away" onConfirm=${a} />`:l`<${f} onClick=${a}>Back<//>`,ae=(G,ue)=>l`<a class="button" download href=${`${Te(r)}/export.${G}`}>${ue}</a>`,be=[...Object.values(e.scale_tables),...Object.values(e.places).map(G=>G.table)].includes(r)?" A place or scale still draws from it.":"",te=d?.warnings??[],Y=s.rows.filter(G=>!G.text.trim()).length,re=[h.busy?"Working\u2026":c||!r?"Not saved yet":"Saved",m?"no odds":te.length>0&&j(te.length,"warning"),Y>0&&j(Y,"blank row")];return l`<${w} title=${s.name.trim()||"New table"} aside=${ee} class=${$?"tables-stale":""}>
    ${i?l`<p class="muted">Built in, and rolled on ${s.formula}. Copy it to make it your own.</p>`:l`<${Kl} draft=${s} edit=${_} />`}
    <${$a} ...${{draft:s,fixed:i,page:u,removed:p}} onChange=${k}
      found=${d?.odds.length===s.rows.length?d:null} />
    <${Pt} warnings=${te} />
    ${g&&l`<div class="row even">
      ${!c&&ae("csv","Export CSV")} ${!c&&ae("md","Export Markdown")}
      ${!i&&l`<${f} onClick=${P}>Copy<//>
        <${F} label="Delete" class="danger" onConfirm=${q}
          question=${`Delete ${s.name}? Undo cannot bring it back.${be}`} />`}
    </div>`}
    <div class="tables-bar">
      <div class="grow">
        <p role="status">${i?"Built in":re.filter(Boolean).join(" \xB7 ")}</p>
        <${Me} text=${h.problem??m} />
        ${!h.problem&&te.length>0&&l`<small aria-hidden="true">${te[0]}</small>`}
      </div>
      <${f} class="primary" onClick=${i?P:v}>${i?"Copy":"Save table"}<//>
    </div>
  <//>`}var ba=ao/2**20,zo=25,Yl=e=>new Blob(["\uFEFF",e]);function Jl({table:e,at:t,startOpen:o,onChange:n}){let[a,s]=b(0),[r,i]=b(o),c=({low:u,high:p,tier:d})=>e.kind==="simple"?Re(e,d):u===p?u:`${u}\u2013${p}`;return l`<li>
    <div class="row fields">
      <label class="tables-keep">
        <input type="checkbox" aria-label=${`Keep table ${t+1}`} checked=${!e.left}
          onChange=${u=>n({left:!u.target.checked})} />
      </label>
      <input aria-label=${`Name of table ${t+1}`} maxlength=${O} value=${e.name}
        onInput=${u=>n({name:u.target.value})} />
    </div>
    <details open=${r} onToggle=${u=>i(u.target.open)}>
      <summary>${j(e.rows.length,"row")} on ${e.formula}</summary>
      ${r&&l`<div class="stack">
        <${Lt} count=${e.rows.length} size=${zo} page=${a} onPage=${s} />
        <dl class="tables-preview">
          ${e.rows.slice(a*zo,(a+1)*zo).map(u=>l`<dt>${c(u)}</dt><dd>${u.text}</dd>`)}
        </dl>
      </div>`}
    </details>
  </li>`}function ga({workspace:{pasted:e,reading:t},update:o,onClose:n}){let a=Oe(),s=C(),r=Ae(s),i=t?.tables.filter(_=>!_.left)??[],c=_=>a.run(async()=>{if(_.size>ao)throw new Error(`That is over ${ba} MB. Split it into smaller files.`);let k=await z(`${he}/preview?${new URLSearchParams({name:_.name??""})}`,_);o(()=>({reading:k}))});async function u({target:_}){_.files[0]&&await c(_.files[0]),_.value=""}let p=_=>k=>o(({reading:v})=>({reading:{...v,tables:v.tables.map((P,q)=>q===_?{...P,...k}:P)}})),d=()=>a.run(async()=>{let _=i.map(({left:k,...v})=>({...v,name:v.name.trim()}));if(_.some(k=>!k.name))throw new Error("Give each table a name, then save.");await z(he,JSON.stringify({tables:_})),N(`Saved ${j(_.length,"table")}.`),n()});function m(){if(!t)return n();r("textarea"),o(()=>({reading:null}))}let $=()=>l`
    <p class="muted">
      Foundry VTT, Roll20, Markdown, CSV, TSV or a plain list, up to ${ba} MB and ${j(Bt,"row")}.
      You see what was read before anything is saved.
    </p>
    <${y} label="Upload a file"><input type="file" onChange=${u} /><//>
    <${y} label="Or paste a table">
      <textarea rows="8" value=${e} onInput=${({target:{value:_}})=>o(()=>({pasted:_}))} />
    <//>`,h=()=>l`
    <${Pt} warnings=${t.warnings} />
    <ul class="rows">
      ${t.tables.map((_,k)=>l`<${Jl} key=${k} table=${_} at=${k}
        startOpen=${t.tables.length===1} onChange=${p(k)} />`)}
    </ul>`,g=t&&`${j(t.tables.length,"table")}, ${j(t.warnings.length,"warning")}`;return l`<div ref=${s}>
    <${w} title=${t?"Preview":"Import"} aside=${l`<${f} onClick=${m}>Back<//>`}>
      <div class="stack">${t?h():$()}</div>
      <div class="tables-bar">
        <div class="grow">
          <p role="status">${a.busy?"Working\u2026":g}</p>
          <${Me} text=${a.problem} />
        </div>
        <${f} class="primary" disabled=${t?i.length===0:!e.trim()}
          onClick=${t?d:()=>c(Yl(e))}>
          ${t?`Save ${j(i.length,"table")}`:"Preview"}
        <//>
      </div>
    <//>
  </div>`}function Xl({view:e,onOpen:t}){let o=Oe(),n=Rt(e.library),a=s=>o.run(async()=>{let{table:r,examination:i}=await In(Te(s.table));t({saved:s.table,fixed:s.built_in,draft:ua(r)},i)});return l`<${w} title="Complication tables">
    <ul class="rows tables-library" aria-busy=${!!o.busy}>
      ${e.library.map(s=>l`<li key=${s.table}>
          <button type="button" onClick=${()=>a(s)}>
            <span class="grow">
              <b>${n.get(s.table)}</b>
              <small>${s.formula} · ${j(s.rows,"row")}${s.built_in&&" \xB7 built in"}</small>
            </span>
            ${s.table===e.table&&l`<span class="tables-mark">In use</span>`}
          </button>
        </li>`)}
    </ul>
    <${Me} text=${o.problem} />
    <div class="row even">
      <${f} onClick=${()=>t({draft:Go("simple")})}>New simple table<//>
      <${f} onClick=${()=>t({draft:Go("advanced")})}>New advanced table<//>
      <${f} onClick=${()=>t({pasted:""})}>Import<//>
    </div>
    <small>A simple table lists entries by tier. An advanced one has a row for each total.</small>
  <//>`}function Ko({view:e}){let[t,o]=Qs("tables",null),n=C(),a=C(),s=Ae(n);function r(c,u){a.current=u,s(".card-head button, .tables-library button"),o(c)}let i={workspace:t,update:c=>o(u=>u&&{...u,...c(u)}),onClose:()=>r(null)};return l`<div class="tables" ref=${n}>
    ${!t&&l`<${Xl} view=${e} onOpen=${r} />`}
    ${t?.draft&&l`<${_a} view=${e} examined=${a.current} ...${i} />`}
    ${t&&!t.draft&&l`<${ga} ...${i} />`}
  </div>`}var Zl=(e,t)=>JSON.stringify(e)===JSON.stringify(t);function Yo({view:e,send:t}){let o=I({...ke("Watch",e.watches.names),word:e.watches.word}),n=I({name:""}),a=Object.entries(e.watch_sets);async function s(){let c={watch_names:Se("Watch",o.values),watch_word:o.values.word.trim()},u=await t("configure",c);return u&&o.forget(),u}async function r(){let c=n.values.name.trim();o.edited&&!await s()||await t("save_watch_set",{name:c})&&(n.forget(),N(`Kept these names for ${c}.`))}let i=async c=>await t("use_watch_set",{name:c})&&o.forget();return l`<${w} title="Watches">
    <${E} onSubmit=${s}>
      <${St} kind="Watch" form=${o} />
      <div class="row fields">
        <${y} label="The word for one"><input required maxlength=${O} ...${o.bind("word")} /><//>
        <${f} type="submit" class=${o.edited?"primary":""} disabled=${!o.edited}>Save names<//>
      </div>
    <//>
    ${a.length>0&&l`<ul class="rows">
      ${a.map(([c,u])=>l`<li key=${c} class="row">
          <p class="grow"><b>${c}</b><small>${u.names.join(", ")}</small></p>
          <${f} aria-label="Use ${c}" disabled=${Zl(u,e.watches)} onClick=${()=>i(c)}>Use<//>
          <${f} aria-label="Remove ${c}" onClick=${()=>t("remove_watch_set",{name:c})}>Remove<//>
        </li>`)}
    </ul>`}
    <${E} class="row fields" onSubmit=${r}>
      <${y} label="Keep these names for a region">
        <input required maxlength=${O} placeholder="The Salt Coast" ...${n.bind("name")} />
      <//>
      <${f} type="submit">Keep<//>
    <//>
  <//>`}var A=(e,t)=>({Card:e,when:t}),Pe=e=>e.mode==="overflow",Ut=e=>!Pe(e),ya=e=>Pe(e)&&e.overflow?.ended===!1,Ql=e=>Pe(e)&&!ya(e),va=e=>e.ready_pools.on,Jo=e=>e.party.on,wa=[{id:"play",title:"Play",waiting:e=>e.pending.length+(e.awaiting?1:0),icon:"M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2M8.5 8.5h.1M12 12h.1M15.5 15.5h.1",columns:[[A(go,Ut),A(mo,Ut),A(So,Pe)],[A(Eo,ya),A(Oo,Ql),A(Nt,Ut)],[A(Nt,Pe),A(Ao,Ut),A(xo)]]},{id:"bowls",title:"Bowls",when:Pe,icon:"M3 9h18c0 6-4 10-9 10S3 15 3 9M5 13.5c2.5-1.5 4.5 1.5 7 0s4.5 1.5 7 0M12 4.5h.1",columns:[[A(Ho)],[A(Lo)]]},{id:"party",title:"Party",when:e=>va(e)||Jo(e),waiting:e=>e.claims.length+(Jo(e)?Object.keys(e.party.asks).length:0),icon:"M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M3 20c0-8 12-8 12 0M15.5 5.2a3 3 0 0 1 0 5.6M17.5 14.5c2 .8 3.5 2.5 3.5 5.5",columns:[[A(Bo,va)],[A(Mo,Jo)],[A(bo)]]},{id:"world",title:"World",icon:"M6 3h12M6 21h12M7.5 3c0 6 4.5 6 4.5 9s-4.5 3-4.5 9M16.5 3c0 6-4.5 6-4.5 9s4.5 3 4.5 9",columns:[[A(yo)],[A(Yo)],[A(fo)]]},{id:"tables",title:"Tables",icon:"M4 5h16v14H4zM4 10h16M4 14.5h16M9 5v14",columns:[[A(Ko)],[A(Ro)]]},{id:"log",title:"Log",icon:"M12 6c-2-2-6-2-9-1v13c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v13",columns:[[A(wo)]]},{id:"more",title:"More",icon:"M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4M9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4",columns:[[A(qo),A($o)],[A(ho),A(po),A(vo)],[A(Do)]]}];var xa=(e,t)=>e.filter(o=>o.when?.(t)??!0);function ei(){let[e,t]=b(location.hash);return S(()=>{let o=()=>{t(location.hash),scrollTo(0,0)};return t(location.hash),addEventListener("hashchange",o),()=>removeEventListener("hashchange",o)},[]),e.slice(1)}function ti({children:e}){let[t]=Cn(o=>console.error(o));return t?l`<div class="card row">
    <p class="grow">This part of the console did not load.</p>
    <${f} onClick=${()=>location.reload()}>Reload<//>
  </div>`:e}function oi({tab:e,shown:t,view:o,send:n}){let a=C(null);t&&(a.current=o);let s=a.current;if(!s)return null;let r=({Card:i})=>l`<${ti} key=${i}><${i} view=${s} send=${n} /><//>`;return l`<div class="tab tab-${e.id}" hidden=${!t}>
    ${e.columns.map(i=>l`<div class="column">${xa(i,s).map(r)}</div>`)}
  </div>`}function ni({tabs:e,current:t,view:o}){return l`<nav class="tab-bar" aria-label="Console">
    ${e.map(n=>l`<a href="#${n.id}" aria-current=${n===t?"page":void 0}>
        <${We} path=${n.icon} />${n.title}
        ${n!==t&&n.waiting?.(o)>0&&l`<b class="badge">${n.waiting(o)}<span class="spoken"> waiting</span></b>`}
      </a>`)}
  </nav>`}function si({view:e,status:t}){let[o,n]=b("");return l`<div class="banners" role="alert">
    ${t==="offline"&&l`<p class="banner"><b>Offline.</b> Reconnecting to the box. Its buttons still work.</p>`}
    ${e?.saved===!1&&l`<p class="banner">
      <b>Not saved.</b> The box cannot write to its storage. Play on, leave it switched on, and
      download a backup from <a href="#more">More</a>.
    </p>`}
    ${e?.notice&&e.notice!==o&&l`<div class="banner row">
      <p class="grow">${e.notice}</p>
      <${f} onClick=${()=>n(e.notice)}>OK<//>
    </div>`}
  </div>`}function ai(){let{view:e,status:t,send:o,reopen:n}=Hn(),a=ei();if(t==="unpaired")return l`<main class="unpaired"><${lo} onPaired=${n} /></main>`;let s=e?xa(wa,e):[],r=s.find(i=>i.id===a)??s[0];return l`<div class="console ${t}">
    <header class="masthead">
      <h1>${e?.campaign??"Tension Clock"}</h1>
      ${e&&l`<${ni} tabs=${s} current=${r} view=${e} />`}
      <p class="link-state">${{live:"Live",offline:"Offline"}[t]??"Connecting"}</p>
    </header>
    <main>
      <${si} view=${e} status=${t} />
      ${s.map(i=>l`<${oi} key=${i.id} tab=${i} shown=${i===r} view=${e} send=${o} />`)}
      <p class="spoken" aria-live="polite">${e&&`${Nn(e)} ${mt(e)}`}</p>
    </main>
  </div>`}hn(l`<${ai} /><${Pn} />`,document.getElementById("app"));
